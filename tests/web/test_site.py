"""The site in Chromium, at desktop and phone sizes. Screenshots go in build/screenshots."""
import base64
import gzip
import io
import subprocess
import time
import unittest

from browser import PHONE, PHONE_ON_ITS_SIDE, Browser
from PIL import Image, ImageChops
from program import GAMES, ROOT, ProgramTest
from selenium.webdriver.support.expected_conditions import url_to_be
from selenium.webdriver.support.wait import WebDriverWait

SITE = ROOT / "build/site"
FIGHT = "?game=phantom&scene=fight&seed=1"
NOTE = "document.getElementById('note').textContent"
FIRING = "game.value('buttons') & 1"
ACTION_KEY, MENU_KEY = '[data-key="1"]', '[data-key="4"]'
TANKS_DEAF_FRAMES = 40  # it ignores hands for a moment after a menu


class Site(ProgramTest):
    @classmethod
    def setUpClass(cls):
        subprocess.run([ROOT / "ports/web/check.sh"], check=True)
        cls.page = Browser(SITE)
        cls.addClassCleanup(cls.page.close)

    def tearDown(self):
        self.page.run("site.stage.present(undefined);")  # or the game might save again
        self.page.command("Storage.clearDataForOrigin", origin=self.page.address.rstrip("/"),
                          storageTypes="local_storage")
        self.assertEqual(self.page.errors(), [])

    def test_it_is_small(self):
        sizes = [len(gzip.compress(path.read_bytes())) for path in SITE.iterdir()]
        self.assertLess(sum(sizes), 500e3)

    def test_the_front_page_offers_every_game_and_asks_no_other_site(self):
        page = self.page
        page.open()
        page.until("[...document.querySelectorAll('#games canvas')].every((c) => c.width !== 300)")
        page.screenshot("desktop-shelf")
        self.assertEqual(page.ask("[...document.querySelectorAll('h2')].map((h) => h.textContent)"),
                         GAMES)
        for asked in page.ask("performance.getEntriesByType('resource').map(({ name }) => name)"):
            self.assertTrue(asked.startswith(page.address), asked)
        page.driver.find_element("css selector", "#games a").click()
        page.until("scene === 'title'")

    def test_desktop_recordings_have_the_same_hashes(self):
        self.page.open("?game=phantom&scene=settings")
        for game in GAMES:
            with self.subTest(game):
                recording = ROOT / f"tests/recordings/{game}.agr"
                self.assertEqual(self.page.hashes(recording),
                                 self.afterglow("hash", "--sound", recording).stdout)

    def test_keys_and_mouse_fly_and_the_download_plays_on_the_desktop(self):
        page = self.page
        page.open(FIGHT)
        page.key("ArrowRight", True)
        page.until("game.value('yaw') > 0")
        page.key("ArrowRight", False)
        page.key("Space", True)
        page.until(FIRING)
        page.screenshot("desktop-fight")
        page.key("Space", False)
        page.until(f"!({FIRING}) && game.value('yaw') === 0")

        for x in (0.9, 0.6, 0.3):
            page.mouse("Moved", page.place("#picture", x))
        page.until("game.value('yaw') < 0")
        page.mouse("Pressed", page.place("#picture", 0.3), button="left", clickCount=1)
        page.until(FIRING)
        page.mouse("Released", page.place("#picture", 0.3), button="left", clickCount=1)

        page.key("Escape")
        page.until("scene === 'pause' && !document.pointerLockElement")
        last = self.afterglow("hash", page.download(self.folder)).stdout.splitlines()[-1]
        self.assertEqual(int(last.split()[1], 16), page.ask("game.c.state_hash() >>> 0"))

    def test_a_controller_flies(self):
        # Chromium cannot be sent a controller's events, so this one is a stand-in.
        page = self.page
        page.open(FIGHT)
        page.run("""window.pad = { index: 0, mapping: 'standard', axes: [-1, 0, 0, 0],
                                   buttons: [] };
                    navigator.getGamepads = () => [null, pad];""")
        page.until("game.value('yaw') < 0")
        page.run("pad.buttons[7] = { pressed: true };")
        page.until(FIRING)
        page.run("pad.buttons[9] = { pressed: true };")
        page.until("scene === 'pause'")

    def test_two_thumbs_steer_and_fire_at_once(self):
        page = self.page
        for name, screen in (("phone", PHONE), ("phone-side", PHONE_ON_ITS_SIDE)):
            page.open(FIGHT, screen)
            page.settle()
            right = page.place("#picture", 0.7, 0.7)
            pushed = page.place("#picture", 0.9, 0.7)
            page.touch("Start", right)
            page.touch("Move", pushed)
            page.touch("Start", pushed, page.place(ACTION_KEY))
            page.until(f"game.value('yaw') > 0 && {FIRING}")
            page.screenshot(f"{name}-fight")
            page.touch("End")
            page.until(f"game.value('yaw') === 0 && !({FIRING})")
            page.tap(MENU_KEY)
            page.until("scene === 'pause'")

    def test_sewer_runs_and_jumps_by_keys_and_by_two_thumbs(self):
        page = self.page
        running_and_jumping = "game.value('buttons') === 2 + 16"
        page.open("?game=sewer")
        page.key("KeyZ")
        page.until("scene === 'play'")
        page.key("ArrowRight", True)
        page.key("KeyZ", True)
        page.until(running_and_jumping)

        page.open("?game=sewer&scene=level1", PHONE)
        page.until("scene === 'play'")
        page.touch("Start", page.place("#picture", 0.4, 0.9), page.place("#picture", 0.9, 0.9))
        page.until(running_and_jumping)
        page.screenshot("phone-sewer")
        page.touch("End")
        page.tap(MENU_KEY)
        page.until("scene === 'pause'")

    def test_tanks_seats_two_at_the_keys_and_one_on_a_phone(self):
        page = self.page
        page.open("?game=tanks&scene=split")
        page.settle(TANKS_DEAF_FRAMES)
        page.key("Space")
        page.key("Enter")
        page.until("scene === 'countdown'")
        page.key("ArrowUp", True)
        page.until("!game.value('controls', 0) && game.value('controls', 1)")

        page.open("?game=tanks", PHONE)
        page.tap("#picture", 0.5, 0.39)
        page.until("scene === 'ready'")
        page.settle(TANKS_DEAF_FRAMES)
        page.tap(ACTION_KEY)
        page.until("scene === 'countdown'")
        page.touch("Start", page.place("#picture", 0.17, 0.7), page.place("#picture", 0.85, 0.9))
        page.until("game.value('controls') & 128 && game.value('controls') & 15")
        page.screenshot("phone-tanks")
        page.touch("End")
        page.tap(MENU_KEY)
        page.until("game.value('paused')")

    def test_the_test_card_takes_a_tap_and_escape_leaves_it(self):
        page = self.page
        page.open("?game=testcard", PHONE_ON_ITS_SIDE)
        page.tap("#picture", 0.9, 0.95)
        page.until("game.value('cube') === 1")
        page.command("Input.dispatchKeyEvent", type="keyDown", code="Escape", key="Escape")
        WebDriverWait(page.driver, 60).until(url_to_be(page.address))

    def test_a_click_lands_where_it_is_though_the_mouse_has_not_moved(self):
        page = self.page
        page.open("?game=testcard")
        for kind in ("Pressed", "Released"):
            page.mouse(kind, page.place("#picture", 0.9, 0.95), button="left", clickCount=1)
        page.until("game.value('cube') === 1")

    def test_each_of_the_games_pixels_is_one_of_the_displays(self):
        page = self.page
        page.open("", PHONE_ON_ITS_SIDE)
        page.drop(self.record("short.agr", "--scene", "fight", ticks=2))
        page.until("site.stage.show?.paused")
        page.settle()
        url = page.ask("document.getElementById('picture').toDataURL()")
        drawn = Image.open(io.BytesIO(base64.b64decode(url.split(",")[1]))).convert("RGB")
        corner = [round(length * PHONE_ON_ITS_SIDE["deviceScaleFactor"])
                  for length in page.place("#picture", 0, 0).values()]
        shown = page.screenshot("phone-side-replay").crop(
            (*corner, corner[0] + drawn.width, corner[1] + drawn.height))
        self.assertGreater(drawn.width, 600)
        self.assertIsNone(ImageChops.difference(drawn, shown).getbbox())
        self.afterglow("render", "short.agr", "--frame", 1, "--size", drawn.width, "-o", "want.png")
        wanted = Image.open(self.folder / "want.png").convert("RGB")
        self.assertIsNone(ImageChops.difference(drawn, wanted).getbbox())

    def test_a_tournament_is_resumed_after_a_reload(self):
        page = self.page
        page.open("?game=phantom")
        for _ in range(40):
            if page.ask("game.value('draw.under_way')"):
                break
            if page.ask("game.text(game.c.scene_now())") == "callsign":
                page.key("KeyZ")
            page.key("Enter")
        career = ("['draw.under_way', 'draw.seed', 'player.callsign']"
                  ".map((name) => game.value(name))")
        before = page.ask(career)
        self.assertEqual(before[0], 1)
        page.driver.refresh()
        page.settle()
        self.assertEqual(page.ask(career), before)
        page.key("Enter")
        page.until("['bracket', 'hangar', 'course'].includes(scene)")

    def test_a_damaged_save_is_kept_aside(self):
        page = self.page
        page.open()
        page.run("localStorage['afterglow/phantom/save'] = 'AAAA';")
        page.open("?game=phantom")
        page.until("scene === 'notice'")
        self.assertIn("AAAA", page.ask("Object.values(localStorage)"))

    def test_sound_starts_with_the_first_gesture(self):
        page = self.page
        page.open(FIGHT)
        self.assertFalse(page.ask("Boolean(site.speaker.context)"))
        page.key("KeyW")
        page.until("site.speaker.node?.context.state === 'running'")
        page.run("""window.ear = site.speaker.context.createAnalyser();
                    window.heard = new Float32Array(ear.fftSize);
                    site.speaker.node.connect(ear);""")
        page.until("(ear.getFloatTimeDomainData(heard), Math.max(...heard) > 0.005)")
        page.click("#mute")
        page.until("site.speaker.context.state === 'suspended'")

    def test_a_hidden_tab_pauses(self):
        page = self.page
        page.open(FIGHT)
        page.until("scene === 'fight'")
        page.run("""window.seen = [];
                    document.addEventListener('visibilitychange',
                                              () => seen.push(game.c.state_hash()));""")
        first = page.driver.current_window_handle
        page.driver.switch_to.new_window("tab")
        time.sleep(0.3)
        page.driver.close()
        page.driver.switch_to.window(first)
        page.until("scene === 'pause'")
        on_hiding, on_showing = page.ask("seen")
        self.assertEqual(on_hiding, on_showing)

    def test_full_screen(self):
        self.page.open("?game=phantom&scene=settings")
        self.page.click("#full-screen")
        self.page.until("document.fullscreenElement")

    def test_a_dropped_recording_plays_and_seeks(self):
        page = self.page
        recording = self.record("duel.agr", "--scene", "fight", ticks=700)
        states = [int(line.split()[1], 16)
                  for line in self.afterglow("hash", "--size", 240, recording).stdout.splitlines()]
        page.open()
        page.drop(recording)
        page.until("site.stage.show?.tape?.tick > 1")
        page.key("Space")
        for share in (0.95, 0.3):
            page.click("#place", share)
            page.until(f"Math.abs(site.stage.show.tape.tick / 700 - {share}) < 0.05 &&"
                       "site.stage.show.tape.tick === site.stage.show.goal")
            tick, state = page.ask("[site.stage.show.tape.tick, game.c.state_hash() >>> 0]")
            self.assertEqual(state, states[tick - 1])
        page.screenshot("desktop-replay")
        page.key("Escape")
        page.until("!game")

    def test_a_bad_file_is_named_as_text(self):
        page = self.page
        path = self.folder / "<b>notes.agr"
        path.write_text("These are not the bytes of a recording.")
        page.open("?game=phantom&scene=settings")
        page.drop(path)
        page.until(f"{NOTE} === '<b>notes.agr: not an Afterglow recording'")
        page.until("scene === 'settings'")


unittest.main()
