"""Drives the real program: AT-SPI says where things are and what they say, and xdotool clicks.

It needs an X display and a session bus of its own, as xvfb-run and dbus-run-session give.
"""

import contextlib
import os
import subprocess
import sys
import tempfile
import time
import traceback
from pathlib import Path

# AT-SPI's cache goes stale, and clearing it can recurse without end.
os.environ["ATSPI_NO_CACHE"] = "1"

try:
    import pyatspi
    from gi.repository import GLib
except ImportError:
    print("1..0 # SKIP pyatspi is not installed")
    sys.exit(0)

PATIENCE_SECONDS = 40
POLL_SECONDS = 0.05


def wait_for(probe, describe):
    """Returns the first true value of `probe`. `describe` words the failure."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        try:
            if value := probe():
                return value
        except GLib.Error:
            pass  # The widget went away while it was being read.
        time.sleep(POLL_SECONDS)
    raise AssertionError(f"gave up waiting for {describe()}")


def xdotool(*arguments):
    command = ["xdotool", *map(str, arguments)]
    # A search fails if any window closes while it looks.
    for _ in range(5 if arguments[0] == "search" else 1):
        run = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE_SECONDS)
        if run.returncode == 0:
            break
    run.check_returncode()
    return run.stdout


@contextlib.contextmanager
def fresh_home():
    with tempfile.TemporaryDirectory() as folder:
        for kind in ("STATE", "DATA", "CONFIG"):
            os.environ[f"XDG_{kind}_HOME"] = folder
        yield Path(folder)


def focus(name):
    """Does a window manager's job: gives the keyboard to the window whose title matches."""
    window = xdotool("search", "--sync", "--onlyvisible", "--name", name).split()[0]
    # A current GTK can lose keys that come as soon as its window does.
    xdotool("windowfocus", "--sync", window, "sleep", 0.5)
    return window


def type_filter(text):
    xdotool("key", "ctrl+f", "ctrl+a")
    xdotool("type", text)


def type_name(dialog, path):
    chooser = focus(dialog)
    # The next one may have the same title.
    xdotool("set_window", "--name", "Answered", chooser)
    xdotool("key", "ctrl+a")
    xdotool("type", path)
    xdotool("key", "Return")


def choose_file(dialog, path):
    type_name(dialog, path)
    wait_for(path.exists, lambda: path.name)


def search(root, matches):
    """Breadth first, since most widgets are marks and lie deep."""
    queue = [root]
    for node in queue:
        if matches(node):
            return node
        queue.extend(child for child in node if child)
    return None


def first_label(node):
    """In reading order; None if there is none."""
    if node.getRole() == pyatspi.ROLE_LABEL:
        return node
    labels = (first_label(child) for child in node if child)
    return next((label for label in labels if label is not None), None)


def box_of(node):
    return tuple(node.queryComponent().getExtents(pyatspi.WINDOW_COORDS))


def size_of(window):
    lines = xdotool("getwindowgeometry", "--shell", window).split()
    shell = dict(line.split("=") for line in lines)
    return int(shell["WIDTH"]), int(shell["HEIGHT"])


class Program:
    """One run of the program, as a context manager."""

    def __init__(self, path, *arguments):
        # GTK registers only once, so the registry must be running before the program starts.
        self.desktop = pyatspi.Registry.getDesktop(0)
        len(self.desktop)
        environment = {**os.environ, "G_DEBUG": "fatal-criticals"}
        environment.pop("GTK_A11Y", None)
        self.process = subprocess.Popen([path, *arguments], env=environment)

    def __enter__(self):
        try:
            self.frame = wait_for(self._find_frame, lambda: "the window")
            self.window = xdotool(
                "search", "--sync", "--onlyvisible", "--pid", self.process.pid
            ).split()[0]
            self.focus()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *exception):
        self.process.kill()
        self.process.wait()

    def _find_frame(self):
        assert self.process.poll() is None, f"the program ended with {self.process.returncode}"
        for program in self.desktop:
            if program and program.get_process_id() == self.process.pid:
                return search(program, lambda node: node.getRole() == pyatspi.ROLE_FRAME)
        return None

    def focus(self):
        xdotool("windowfocus", "--sync", self.window)

    def find(self, name, inside=None):
        """The widget whose accessible name, or the first line of it, is `name`."""
        return wait_for(
            lambda: search(inside or self.frame, lambda node: node.name.split("\n")[0] == name),
            lambda: f"a widget named {name!r}",
        )

    def box_in_window(self, node):
        """Where the widget has come to rest, from the corner of the X window."""
        boxes = []

        def resting_box():
            boxes.append(box_of(node))
            return boxes[-3:] == [boxes[-1]] * 3 and min(boxes[-1][2:]) > 0 and boxes[-1]

        x, y, width, height = wait_for(resting_box, lambda: f"{node.name!r} to be laid out")
        # AT-SPI measures from inside the border that GTK draws round the window.
        border = (size_of(self.window)[0] - box_of(self.frame)[2]) // 2
        x, y = border + x, border + y
        # GTK 4.22 starts at minus the border, and leaves out the padding of a widget's ancestors.
        if (origin := box_of(self.frame)[0]) < 0:
            x, y = x - 2 * origin + min(width // 3, 10), y - 2 * origin + min(height, 40) // 4
        return x, y, width, height

    def click(self, node, button=1):
        x, y, width, height = self.box_in_window(node)
        xdotool("mousemove", "--window", self.window, x + width // 2, y + height // 2)
        # A pointer that jumps can land on a tooltip, which takes clicks until it has gone.
        xdotool("sleep", 0.15, "click", button)

    def click_in_popover(self, node):
        """A popover is an X window of its own, which AT-SPI takes to lie at its parent's corner."""
        x, y, width, height = self.box_in_window(node)
        windows = xdotool("search", "--onlyvisible", "--pid", self.process.pid).split()
        popup = next(window for window in windows if window != self.window)
        popover = node
        while box_of(popover)[2:] != size_of(popup):
            popover = popover.parent
        left, top = self.box_in_window(popover)[:2]
        x, y = x - left + width // 2, y - top + height // 2
        xdotool("mousemove", "--window", popup, x, y, "click", 1)

    def press_key(self, key):
        xdotool("key", key)

    def leave_first_screen(self):
        self.click(self.find("Explore on Your Own"))
        self.find("Headline")

    def expect_headline(self, start):
        """Waits until the headline starts so. Any space in it counts as a plain one."""
        row = self.find("Headline")

        def headline():
            return " ".join(first_label(row).name.split())

        wait_for(lambda: headline().startswith(start), lambda: f"{start!r}, not {headline()!r}")

    def expect_text(self, entry, text):
        field = self.find(entry).queryText()

        def content():
            return field.getText(0, field.characterCount)

        wait_for(lambda: content() == text, lambda: f"{text!r} in {entry}, not {content()!r}")

    def expect_toast(self, part):
        wait_for(lambda: search(self.frame, lambda node: part in node.name), lambda: repr(part))

    def quit(self):
        self.press_key("ctrl+q")
        status = self.process.wait(PATIENCE_SECONDS)
        assert status == 0, f"the program ended with {status}"


def run_tests(*tests):
    """Calls each with the program's path, in a home of its own, and reports in TAP."""
    print(f"1..{len(tests)}", flush=True)
    failed = False
    for number, test in enumerate(tests, 1):
        verdict = "ok"
        try:
            with fresh_home():
                test(sys.argv[1])
        except Exception:
            verdict, failed = "not ok", True
            for line in traceback.format_exc().splitlines():
                print("#", line)
        print(verdict, number, test.__name__, flush=True)
    sys.exit(failed)
