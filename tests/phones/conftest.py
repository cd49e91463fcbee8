import pytest

from tests.phones.browsing import AS_OVER_PLAIN_HTTP, CHROMIUM, LAUNCH, PHONE


@pytest.fixture(scope="module")
def chromium():
    from playwright.sync_api import sync_playwright

    assert CHROMIUM, "there is no chromium on PATH"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(**LAUNCH)


@pytest.fixture
def open_page(chromium):
    """Each page is another phone. None may meet an error, or ask anything of another site."""
    faults = []

    def opened(url="about:blank", **options):
        page = chromium.new_context(**PHONE | options).new_page()
        page.add_init_script(AS_OVER_PLAIN_HTTP)
        page.on("pageerror", faults.append)
        page.on(
            "request", lambda request: request.url.startswith("http://127.0.0.1:") or faults.append(request)
        )
        page.goto(url)
        return page

    yield opened
    for context in chromium.contexts:
        context.close()
    assert not faults
