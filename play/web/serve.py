"""Serves a folder on localhost: serve.py FOLDER [PORT]. With no port it takes the usual one, or any that is free."""
import functools
import http.server
import sys

USUAL_PORT = 8088


class Handler(http.server.SimpleHTTPRequestHandler):
    def end_headers(self):
        # Otherwise a reload after a rebuild may mix old files with new.
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, *_):
        pass


def listen(folder, ports):
    for port in ports:
        try:
            return http.server.ThreadingHTTPServer(("127.0.0.1", port), functools.partial(Handler, directory=folder))
        except OSError as error:
            cause = f"cannot serve on port {port}: {error.strerror}"
    sys.exit(f"scripts/web: {cause}")


with listen(sys.argv[1], [int(port) for port in sys.argv[2:]] or [USUAL_PORT, 0]) as server:
    print(f"Open http://127.0.0.1:{server.server_port}/ in a browser. Ctrl+C stops the server.", flush=True)
    try:
        server.serve_forever()
    except KeyboardInterrupt:
        pass
