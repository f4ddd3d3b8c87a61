"""Serves a site on loopback, and drives a real Chromium over it with real input events."""
import base64
import io
import os
import shutil
import subprocess
import sys
import time

from PIL import Image
from program import ROOT
from selenium import webdriver
from selenium.webdriver.chrome.service import Service

SHOTS = ROOT / "build/screenshots"
PATIENCE_S = 60
DESKTOP = {"width": 1280, "height": 720, "deviceScaleFactor": 1, "mobile": False}
PHONE = {"width": 390, "height": 750, "deviceScaleFactor": 3, "mobile": True}
PHONE_ON_ITS_SIDE = {"width": 830, "height": 360, "deviceScaleFactor": 2.625, "mobile": True}

HASH_A_RECORDING = """
    const { Tape } = await import('./tape.js');
    const bytes = Uint8Array.from(atob(values[0]), (letter) => letter.charCodeAt(0));
    const tape = await Tape.open(site.module, new File([bytes], 'test.agr'));
    const { c } = tape.instance;
    c.picture_fit(values[1] || c.picture_usual_width(), 4000);
    let lines = '';
    while (tape.step()) lines += tape.instance.text(c.tape_hash_line()) + '\\n';
    return lines;
"""


class Browser:
    def __init__(self, site):
        self.server = subprocess.Popen(
            [sys.executable, ROOT / "ports/web/serve.py", site, "--port", "0", "--no-open"],
            stdout=subprocess.PIPE, text=True)
        self.address = self.server.stdout.readline().split(" at ")[-1].split()[0]
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
        for flag in ("headless disable-gpu disable-quic disable-component-update "
                     "window-size=1400,1000").split() + ["no-sandbox"] * (os.geteuid() == 0):
            options.add_argument(f"--{flag}")
        # The driver would keep a hidden tab running, as no player's browser does.
        options.add_experimental_option("excludeSwitches", [
            "disable-backgrounding-occluded-windows", "disable-background-timer-throttling"])
        try:
            self.driver = webdriver.Chrome(service=Service(shutil.which("chromedriver")),
                                           options=options)
        except Exception:
            self.server.terminate()
            raise
        self.driver.set_script_timeout(300)

    def close(self):
        self.driver.quit()
        self.server.terminate()
        self.server.communicate()

    def command(self, name, **values):
        return self.driver.execute_cdp_cmd(name, values)

    def open(self, query="", screen=DESKTOP):
        """In a fresh tab: after two fingers, Chromium may send a tab's next page no touches."""
        old = self.command("Target.getTargetInfo")["targetInfo"]
        self.driver.switch_to.new_window("tab")
        self.command("Target.closeTarget", targetId=old["targetId"])
        self.command("Emulation.setDeviceMetricsOverride", **screen)
        self.command("Emulation.setTouchEmulationEnabled", enabled=screen["mobile"],
                     maxTouchPoints=5)
        self.driver.get(self.address + query)
        self.until("!game || site.stage.fitted")

    def run(self, body, *values):
        """Runs JavaScript in which `site`, `game` (the instance on show) and `values` are known."""
        return self.driver.execute_script(f"""return (async (values) => {{
            const site = await (await import('./main.js')).started;
            const game = site.stage.show?.instance;
            {body} }})([...arguments]);""", *values)

    def ask(self, expression):
        return self.run(f"return {expression};")

    def until(self, expression):
        """Looks after every frame, so that it sees what lasts only one."""
        came_true = self.run(f"""
            const end = performance.now() + {PATIENCE_S * 1000};
            while (performance.now() < end) {{
                const game = site.stage.show?.instance;
                const scene = game?.text(game.c.scene_now());
                if ({expression}) return true;
                await new Promise(requestAnimationFrame);
            }}""")
        if not came_true:
            self.screenshot("failure")
            raise AssertionError(f"it never came true: {expression}")

    def settle(self, frames=4):
        """Waits until the game has seen all the input so far, and shown the outcome."""
        self.run(f"for (let i = 0; i < {frames}; i++) await new Promise(requestAnimationFrame);")

    def key(self, code, down=None):
        """Taps a key, or with `down` presses or releases it."""
        key = {"Space": " "}.get(code, code.removeprefix("Key").lower() if "Key" in code else code)
        for kind in {None: ["keyDown", "keyUp"], True: ["keyDown"], False: ["keyUp"]}[down]:
            self.command("Input.dispatchKeyEvent", type=kind, code=code, key=key)
        self.settle()

    def place(self, selector, x=0.5, y=0.5):
        box = self.ask(f"document.querySelector('{selector}').getBoundingClientRect().toJSON()")
        return {"x": box["left"] + x * box["width"], "y": box["top"] + y * box["height"]}

    def mouse(self, kind, at, **more):
        self.command("Input.dispatchMouseEvent", type=f"mouse{kind}", **at, **more)

    def click(self, selector, *share):
        at = self.place(selector, *share)
        self.mouse("Moved", at)
        for kind in ("Pressed", "Released"):
            self.mouse(kind, at, button="left", clickCount=1)

    def touch(self, kind, *fingers):
        self.command("Input.dispatchTouchEvent", type=f"touch{kind}",
                     touchPoints=[{**at, "id": number} for number, at in enumerate(fingers)])
        self.settle()

    def tap(self, selector, *share):
        self.touch("Start", self.place(selector, *share))
        self.touch("End")

    def drop(self, path):
        for kind in ("dragEnter", "dragOver", "drop"):
            self.command("Input.dispatchDragEvent", type=kind, x=200, y=200,
                         data={"items": [], "files": [str(path)], "dragOperationsMask": 1})

    def download(self, folder):
        self.command("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(folder))
        self.click("#download")
        end = time.monotonic() + PATIENCE_S
        while not list(folder.glob("*.agr")) and time.monotonic() < end:
            time.sleep(0.05)
        return next(folder.glob("*.agr"))

    def hashes(self, recording, size_px=None):
        """What `afterglow hash --sound` prints."""
        encoded = base64.b64encode(recording.read_bytes()).decode()
        return self.run(HASH_A_RECORDING, encoded, size_px)

    def screenshot(self, name):
        SHOTS.mkdir(parents=True, exist_ok=True)
        shot = self.command("Page.captureScreenshot", optimizeForSpeed=True)
        png = base64.b64decode(shot["data"])
        (SHOTS / f"{name}.png").write_bytes(png)
        return Image.open(io.BytesIO(png)).convert("RGB")

    def errors(self):
        return [entry["message"] for entry in self.driver.get_log("browser")]
