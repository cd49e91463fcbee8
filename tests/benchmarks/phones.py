"""How long a move takes to reach eight phones: python -m tests.benchmarks.phones

The real program draws its table in a pseudo-terminal and saves every move, while eight sockets on 127.0.0.1 each
send moves at moments of their own: first faster than people play, and then in a frenzy. Nearly every move is
penalised, so the console is always drawing a card in flight, and the hand never ends.
"""

import asyncio
import os
import statistics
import tempfile
import time
from random import Random

from tests.phones.browsing import Console
from tests.phones.company import EIGHT
from tests.phones.sockets import Client

MOVES_EACH = 50
MOVES_A_SECOND = (4, 16)


async def measure(console, rate):
    phones = [await Client.join(console.url, name) for name in EIGHT]
    console.press("enter")
    while not all(phone.state["table"] for phone in phones):
        await asyncio.sleep(0.05)
    in_flight, taken = {}, []

    def arrived(phone, text):
        for words, (sent, waiting) in list(in_flight.items()):
            if phone in waiting and words in text:
                waiting.remove(phone)
                if not waiting:
                    taken.append(time.perf_counter() - sent)

    async def play(phone, name):
        chance = Random(name)
        phone.on_state = lambda text: arrived(phone, text)
        await phone.play("look")
        for number in range(MOVES_EACH):
            await asyncio.sleep(chance.uniform(0.06, 2 * len(EIGHT) / rate))
            state, words = phone.state, f"{name}{number}x"
            cards = [f"play {card['code']}" for card in state["own"]["cards"] or ()]
            in_flight[words] = time.perf_counter(), set(phones)
            await phone.play(chance.choice(["", "draw", *cards[:2]]), words)

    await asyncio.gather(*map(play, phones, EIGHT))
    await asyncio.sleep(0.5)
    return taken


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(MAO_HOME=home, MAO_LISTEN="127.0.0.1:0", WAKEPY_FAKE_SUCCESS="1")
        for rate in MOVES_A_SECOND:
            with Console("play", *EIGHT, "--seed", 1, "--phones") as program:
                # To emulate its terminal would hold up the sockets, which share this process.
                program.stream.feed = lambda _: None
                seconds = asyncio.run(measure(program, rate))
            cuts = statistics.quantiles(seconds, n=100)
            figures = f"median {cuts[49] * 1000:.1f} ms, 99th percentile {cuts[98] * 1000:.1f} ms"
            print(f"{len(seconds)} moves at {rate} a second: {figures}")
