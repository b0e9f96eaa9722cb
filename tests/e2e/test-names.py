"""What a screen reader finds on every page and in every dialog."""

import re

from driver import Program, pyatspi, run_tests, wait_for, xdotool

CONTROLS = {
    "check box",
    "check menu item",
    "combo box",
    "list item",
    "menu item",
    "push button",
    "radio button",
    "radio menu item",
    "scroll bar",
    "slider",
    "spin button",
    "table row",
    "text",
    "toggle button",
    "tree table",
}
# What a newer GTK calls them.
NEWER_ROLES = {"panel": "grouping", "push button": "toggle button"}
# Without a name, GTK gives the widget's type.
BAD_NAME = re.compile(r"^$|^(Gtk|Adw|Crd)[A-Z]|_\w|^(.+) \2$")
LONG_RUN = 30
OTHER_DIALOGS = {
    "ctrl+question": "Keyboard Shortcuts",
    "ctrl+l": "Range Library",
    "ctrl+comma": "Preferences",
    "F2": "Title of the Scenario",
    "F1": "Help",
}


def faults_in(node, place=""):
    """The controls without a name of their own. A long run of marks is judged by its ends."""
    role, name, count = node.getRoleName(), node.name, node.childCount
    is_control = role in CONTROLS
    faults = [f"{place}/{role} {name!r}"] if is_control and BAD_NAME.search(name) else []
    for index in range(count) if count < LONG_RUN else (0, 1, count - 2, count - 1):
        if child := node[index]:
            faults += faults_in(child, f"{place}/{name[:20]}" if name else place)
    return faults


def check_names(node):
    wait_for(lambda: not faults_in(node), lambda: "names for " + "\n".join(faults_in(node)))


def controls_in(root):
    """Breadth first, leaving out the long runs of cards and marks."""
    queue = [root]
    for node in queue:
        yield node
        if node.childCount < LONG_RUN:
            queue.extend(child for child in node if child)


def by_role(root, role, name=None):
    def matches(node):
        return name in (None, node.name) and node.getRoleName() in (role, NEWER_ROLES.get(role))

    return wait_for(
        lambda: next(filter(matches, controls_in(root)), None),
        lambda: f"a {role} named {name!r}",
    )


def open_dialog(program, key, title):
    xdotool("windowfocus", "--sync", program.window)
    program.press_key(key)
    windows = program.desktop[0]
    dialog = wait_for(
        lambda: next((one for one in windows if one and one.name == title), None),
        lambda: f"the window {title!r}",
    )
    found = xdotool("search", "--sync", "--onlyvisible", "--name", f"^{title}$").split()[-1]
    xdotool("windowfocus", "--sync", found)
    return dialog


def close_dialog(program):
    program.press_key("Escape")
    windows = program.desktop[0]
    wait_for(lambda: len(windows) == 1, lambda: "the dialog to close")


def is_pressed(node):
    return node.getState().contains(pyatspi.STATE_PRESSED)


def pages_have_names_and_values(path):
    charts = ["By kind", "Pairing", "Made hands", "At showdown", "Event A", "Pascal’s triangle"]
    with Program(path, "--hero", "AsKh", "--board", "Qh7h2c") as program:
        assert is_pressed(program.find("Ace of spades"))
        assert not is_pressed(program.find("Ace of hearts"))
        program.click(program.find("Sliders"))
        assert by_role(program.frame, "slider", "Brush weight").queryValue().currentValue == 100
        assert is_pressed(program.find("Opponent"))
        assert program.find("Flop: card 1").description.startswith("Queen of hearts\nFlop: 3 cards")
        assert is_pressed(program.find("Turn: card 4"))
        for number, chart in enumerate(charts, 1):
            program.press_key(f"alt+{number}")
            by_role(program.frame, "panel", chart)
            check_names(program.frame)
        program.press_key("F10")
        by_role(program.frame, "menu")
        check_names(program.frame)


def dialogs_have_names_and_values(path):
    with Program(path, "--page", "boards") as program:
        program.find("Pairing")
        table = open_dialog(program, "ctrl+t", "Table")
        by_role(table, "table cell", "624 of 2,598,960 · 0.024% · 1 in 4,165")
        check_names(table)
        close_dialog(program)

        export = open_dialog(program, "ctrl+e", "Export")
        assert by_role(export, "push button", "Format").description == "PNG"
        check_names(export)
        close_dialog(program)

        for key, title in OTHER_DIALOGS.items():
            check_names(open_dialog(program, key, title))
            close_dialog(program)
        xdotool("windowfocus", "--sync", program.window)
        program.quit()


run_tests(pages_have_names_and_values, dialogs_have_names_and_values)
