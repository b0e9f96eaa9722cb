"""A real drag from a chart's title into another program."""

import itertools
import struct
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.parse import unquote, urlparse

from driver import PATIENCE_SECONDS, Program, run_tests, wait_for, xdotool

RECEIVER_X = 1350


def drag_out(program, chart, mime_type):
    with tempfile.TemporaryDirectory() as folder:
        dropped = Path(folder, "dropped")
        receiver = subprocess.Popen([sys.argv[2], mime_type, dropped])
        try:
            window = xdotool("search", "--sync", "--onlyvisible", "--pid", receiver.pid).split()[0]
            xdotool("windowmove", "--sync", window, RECEIVER_X, 0)
            x, y, _, _ = program.box_in_window(program.find(chart))
            xdotool("mousemove", "--window", program.window, x + 20, y + 12, "mousedown", 1)
            # GTK starts a drag only a tenth of a second after the press.
            for step in range(4):
                xdotool("sleep", 0.08, "mousemove_relative", 4 + step, 0)
            wiggle = itertools.cycle((90, 100))

            def is_over_receiver():
                xdotool("mousemove", RECEIVER_X + next(wiggle), 120)
                return xdotool("getwindowname", window).startswith("Ready")

            wait_for(is_over_receiver, lambda: "the drag to arrive")
            xdotool("sleep", 0.2, "mouseup", 1)
            assert receiver.wait(PATIENCE_SECONDS) == 0
            return dropped.read_bytes()
        finally:
            receiver.kill()
            receiver.wait()


def drag_a_picture_and_a_file(path):
    with Program(path, "--page", "boards") as program:
        program.find("Quads")
        picture = drag_out(program, "Pairing", "image/png")
        assert picture.startswith(b"\x89PNG")
        assert struct.unpack(">II", picture[16:24]) == (1600, 900)

        uri = drag_out(program, "Pairing", "text/uri-list").decode().strip()
        file = Path(unquote(urlparse(uri).path))
        assert file.name == "pairing.png"
        assert file.read_bytes() == picture


run_tests(drag_a_picture_and_a_file)
