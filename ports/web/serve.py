"""Serves a built site to this computer alone, and opens it in the browser."""
import argparse
import errno
import functools
import http.server
import os
import sys
import threading
import webbrowser

USUAL_PORT = 8480


class Handler(http.server.SimpleHTTPRequestHandler):
    # Windows may have .js down as plain text, which a browser will not run.
    extensions_map = {".js": "text/javascript", ".wasm": "application/wasm"}

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        pass


def main() -> None:
    parser = argparse.ArgumentParser(prog="./play web", description=__doc__)
    parser.add_argument("folder", help=argparse.SUPPRESS)
    parser.add_argument("--port", type=int, default=USUAL_PORT,
                        help="%(default)s if not given, or 0 for any; each port has its own saves")
    parser.add_argument("--no-open", action="store_true", help="only print the address")
    options = parser.parse_args()
    if not 0 <= options.port <= 65535:
        parser.error("a port is from 0 to 65535")
    try:
        server = http.server.ThreadingHTTPServer(
            ("127.0.0.1", options.port), functools.partial(Handler, directory=options.folder))
    except OSError as error:
        advice = "; choose another with --port" if error.errno == errno.EADDRINUSE else ""
        sys.exit(f"play: port {options.port}: {error.strerror}{advice}")
    address = f"http://127.0.0.1:{server.server_port}/"
    print(f"Serving {options.folder} at {address} (Ctrl+C stops)", flush=True)
    # With no display, Python would start a text browser.
    has_display = sys.platform != "linux" or {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys()
    if has_display and not options.no_open:
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
    try:
        server.serve_forever()
    except KeyboardInterrupt:
        pass


if __name__ == "__main__":
    main()
