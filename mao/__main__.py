from mao.cli import main

main()
