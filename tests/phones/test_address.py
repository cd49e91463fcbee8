"""The choice of address, among made-up interfaces. Nothing here listens anywhere but on 127.0.0.1."""

import errno
import socket

import ifaddr
import pytest
import segno

from mao.console.invitation import qr_rows
from mao.errors import MaoError
from mao.phones.address import Address, Listen, addresses, ranked
from tests.driving import mao
from tests.phones.company import Party, Phone, new_host

UNPLUGGED = "192.168.0.9"


def adapters(**ips):
    return [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in ips.items()]


@pytest.mark.parametrize(
    ("interfaces", "best_first"),
    [
        ({"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "192.168.1.7"}, ["192.168.1.7", "172.17.0.1"]),
        ({"bridge100": "192.168.64.1", "en0": "10.0.0.5"}, ["10.0.0.5", "192.168.64.1"]),
        ({"utun3": "192.168.9.2", "en0": "10.0.0.5"}, ["10.0.0.5", "192.168.9.2"]),
        ({"tailscale0": "100.64.0.9", "eth0": "172.20.1.4"}, ["172.20.1.4", "100.64.0.9"]),
        (
            {"VirtualBox Host-Only": "192.168.56.1", "Wi-Fi": "192.168.178.3"},
            ["192.168.178.3", "192.168.56.1"],
        ),
        ({"eth0": "169.254.3.3", "wg0": "10.8.0.2"}, ["10.8.0.2", "169.254.3.3"]),
        ({"eth0": "93.184.216.34", "wlan0": ("fe80::1", 0, 2), "lo": "127.0.0.1"}, []),
    ],
)
def test_the_local_network_comes_first_and_the_internet_never(interfaces, best_first):
    assert ranked(adapters(**interfaces)) == best_first


def test_what_is_bound_and_what_is_shown(monkeypatch):
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters(wlan0="192.168.1.7"))
    assert addresses(Listen()) == [Address("192.168.1.7", "192.168.1.7")]
    assert addresses(Listen("0.0.0.0", 80)) == [Address("0.0.0.0", "192.168.1.7")]
    assert addresses(Listen("den.local")) == [Address("den.local", "den.local")]


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        (" 127.0.0.1:8000 ", ("127.0.0.1", 8000)),
        ("Den.local", ("den.local", 0)),
        (":8000", ("", 8000)),
        ("8000", ("", 8000)),
        ("[::1]:8000", ("::1", 8000)),
        ("", ("", 0)),
    ],
)
def test_listen_takes_either_part_alone(typed, read):
    assert Listen.read(typed) == read


@pytest.mark.parametrize(
    "typed", ["x:y", "x:70000", "x:-1", "http://x:80/", "me@x:80", "[::1", "a..b:1", "²"]
)
def test_a_bad_listen_is_named(typed):
    with pytest.raises(MaoError, match="Give HOST:PORT"):
        Listen.read(typed)


def test_a_bad_flag_starts_no_match(mao_home):
    done = mao("play", "--phones", "--listen", "127.0.0.1:port")
    assert done.returncode == 2 and "Can't listen on '127.0.0.1:port'" in done.stderr
    assert not mao_home.exists()


def test_plain_mode_says_that_it_has_no_phones():
    assert "Phones need the full-screen console" in mao("play", "Ann", "--phones").stdout


@pytest.fixture
def made_up_network(monkeypatch, no_server):
    """Notes what would have been bound, and binds 127.0.0.1 in its place."""
    bound, create_server = [], socket.create_server

    def on_loopback(address, **_):
        if address[0] == UNPLUGGED:
            raise OSError(errno.EADDRNOTAVAIL, "unplugged")
        bound.append(address[0])
        return create_server(("127.0.0.1", 0))

    monkeypatch.setattr(socket, "create_server", on_loopback)
    monkeypatch.setenv("MAO_LISTEN", "")
    return bound


def test_with_no_network_play_goes_on_at_the_keyboard(monkeypatch, made_up_network):
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters(lo="127.0.0.1"))
    party = Party(new_host(["Ann"], 1))
    assert "no local network" in party.text and not made_up_network
    assert "Ann deals" in party.press("enter")


def test_the_host_can_try_another_address(monkeypatch, made_up_network):
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters(tun0="10.8.0.2", wlan0="192.168.1.7"))
    party = Party(new_host(["Ann"], 1))
    ann = Phone(party, "Ann")
    assert "http://192.168.1.7:" in party.text
    party.choose("Try another address")
    assert "http://10.8.0.2:" in party.choose("10.8.0.2")
    assert made_up_network == ["192.168.1.7", "10.8.0.2"] and ann.dismissed


def test_an_adapter_that_is_unplugged_is_passed_over(monkeypatch, made_up_network):
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters(eth0=UNPLUGGED, wlan0="192.168.1.7"))
    assert "http://192.168.1.7:" in Party(new_host(["Ann"], 1)).text


def test_every_ipv6_address_includes_the_ipv4_one_that_guests_are_shown(monkeypatch, no_server):
    asked, create_server = {}, socket.create_server

    def on_loopback(_address, **options):
        asked.update(options)
        return create_server(("127.0.0.1", 0))

    monkeypatch.setattr(socket, "create_server", on_loopback)
    monkeypatch.setattr(socket, "has_dualstack_ipv6", lambda: True)
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters(wlan0="192.168.1.7"))
    monkeypatch.setenv("MAO_LISTEN", "[::]")
    assert "http://192.168.1.7:" in Party(new_host(["Ann"], 1)).text
    assert asked == {"family": socket.AF_INET6, "dualstack_ipv6": True}


def test_the_code_is_painted_square_for_square():
    url, squares = "http://192.168.1.7:8000/BCDFG", []
    for row in qr_rows(url):
        squares.append([int("reverse" in look) for look, _ in row])
        squares.append([int(("reverse" in look) != (glyph == "▄")) for look, glyph in row])
    assert squares[:-1] == [list(row) for row in segno.make_qr(url, error="L").matrix_iter(border=4)]


def test_a_terminal_that_draws_only_ascii_gets_the_address_and_no_garbled_code(no_server):
    party = Party(new_host(["Ann"], 1), phones=False)
    party.stack.preferences.ascii = True
    assert "On the same Wi-Fi, go to" in party.press("/phones", "enter") and "▄" not in party.text


def test_with_a_busy_port_play_goes_on_at_the_keyboard(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        monkeypatch.setenv("MAO_LISTEN", f"127.0.0.1:{busy.getsockname()[1]}")
        party = Party(new_host(["Ann"], 1))
    assert "Can't listen on 127.0.0.1:" in party.text and "in use" in party.text
    assert "Ann deals" in party.press("enter")
