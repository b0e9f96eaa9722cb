"""Installs into a scratch folder, and tries what is there: test-installed.py BUILD PREFIX"""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
import traceback
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

APP_ID = "org.cardinality.Cardinality"
SOURCE = Path(__file__).resolve().parents[2]
LANGUAGES = re.sub("#.*", "", (SOURCE / "po/LINGUAS").read_text()).split()
XML_LANG = "{http://www.w3.org/XML/1998/namespace}lang"

build = Path(sys.argv[1])
scratch = Path(tempfile.mkdtemp())
prefix = scratch / "with space" / sys.argv[2].lstrip("/")
window, cli = (prefix / os.environ["BINDIR"] / name for name in ("cardinality", "cardinality-cli"))
data = prefix / os.environ["DATADIR"]
desktop_file = data / f"applications/{APP_ID}.desktop"


class Skip(Exception):
    pass


def run(*command, statuses=(0,), **variables):
    if not shutil.which(command[0]) and isinstance(command[0], str):
        raise Skip(f"{command[0]} is not installed")
    done = subprocess.run(
        command,
        cwd=scratch,
        env={**os.environ, **variables},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    )
    assert done.returncode in statuses, f"{command} ended with {done.returncode}:\n{done.stdout}"
    return done.stdout


def same(found, expected):
    if isinstance(found, set):
        assert found == expected, f"lacks {expected - found}, and has extra {found - expected}"
    assert found == expected, f"{found!r} is not {expected!r}"


def desktop_entry():
    return dict(re.findall(r"^([^#=\n]+)=(.*)", desktop_file.read_text("utf-8"), re.MULTILINE))


def install():
    # From a copy made of links, or this would replace the log that "ninja uninstall" reads.
    links = scratch / "build"
    (links / "meson-logs").mkdir(parents=True)
    for entry in build.iterdir():
        if entry.name != "meson-logs":
            (links / entry.name).symlink_to(entry)
    run("meson", "install", "-C", links, "--no-rebuild", "--destdir", scratch / "with space")
    shutil.rmtree(links)
    same(run(cli, "count", "C(52,5)").strip(), "2598960")


def lessons_are_there():
    names = {line.split()[0] for line in run(cli, "lesson").splitlines()}
    same(names, {path.stem for path in SOURCE.glob("data/lessons/*.cardinality-lesson")})
    assert "1,326" in run(cli, "lesson", "starting-hands")


def translations_are_there():
    if "LOCPATH" not in os.environ:
        raise Skip("there is no locale but C")
    texts = {run(cli, "lesson", LC_ALL="de_DE.UTF-8", LANGUAGE=code) for code in LANGUAGES}
    assert texts
    same(len(texts - {run(cli, "lesson")}), len(LANGUAGES))


def settings_schema_is_valid():
    assert (data / f"glib-2.0/schemas/{APP_ID}.gschema.xml").exists()
    run("glib-compile-schemas", "--strict", data / "glib-2.0/schemas")


def window_draws_on_wayland():
    if not shutil.which("weston"):
        raise Skip("weston is not installed")
    # The window enters an output once the compositor shows it.
    watch = """
        exec 3< <(WAYLAND_DEBUG=client exec "$@" 2>&1)
        timeout 60 sed '/wl_surface.*\\.enter(/q' <&3
        kill $!
    """
    command = SOURCE / "tests/with-wayland", "bash", "-c", watch, "-", window, "--lesson", "order"
    requests = run(*command, GTK_A11Y="none", XDG_STATE_HOME=str(scratch))
    # Either name leads the compositor to the desktop file. Without a bus, GTK 4.8 gives the second.
    names = APP_ID, desktop_entry()["StartupWMClass"]
    assert any(f'set_app_id("{name}")' in requests for name in names), requests[-2000:]
    assert re.search(r"\.attach\(wl_buffer", requests), requests[-2000:]
    assert re.search(r"wl_surface.\d+\.enter\(", requests), requests[-2000:]


def icons_are_drawable():
    for name in f"scalable/apps/{APP_ID}.svg", f"symbolic/apps/{APP_ID}-symbolic.svg":
        run("rsvg-convert", "--width=16", "--output=icon.png", data / "icons/hicolor" / name)
        opacity = run("identify", "-format", "%[fx:mean.a]", "icon.png")
        assert 0.2 < float(opacity) < 0.9, f"{name} covers {opacity} of its square"


def desktop_file_is_valid():
    same(run("desktop-file-validate", desktop_file), "")
    entry = desktop_entry()
    same(Path(f"{scratch}/with space{shlex.split(entry['Exec'])[0]}"), window)
    same(entry["Icon"], APP_ID)
    types = ElementTree.parse(data / f"mime/packages/{APP_ID}.xml").getroot()
    same(entry["MimeType"], "".join(f"{each.get('type')};" for each in types))
    same([code for code in LANGUAGES if f"Comment[{code}]" not in entry], [])


def metadata_is_valid():
    path = data / f"metainfo/{APP_ID}.metainfo.xml"
    report = run("appstreamcli", "validate", "--no-net", "--no-color", path, statuses=(0, 3))
    # The project has no web site.
    faults = re.findall(r"^\s*[EW]: (?!.*url-homepage-missing).*", report, re.MULTILINE)
    assert "Validation" in report and not faults, report
    root = ElementTree.parse(path).getroot()
    same(root.find("releases/release").get("version"), run(window, "--version").split()[1])
    same({each.get(XML_LANG) for each in root.findall("summary")}, {None, *LANGUAGES})


def files_get_their_types():
    for each in ElementTree.parse(data / f"mime/packages/{APP_ID}.xml").getroot():
        same({text.get(XML_LANG) for text in each.findall("{*}comment")}, {None, *LANGUAGES})
    folders = {"XDG_DATA_DIRS": str(data), "PKGSYSTEM_ENABLE_FSYNC": "0"}
    same(run("update-mime-database", data / "mime", **folders), "")
    run(cli, "scenario", "--hero", "AsKh", "-o", "mine.cardinality")
    lesson = SOURCE / "data/lessons/order.cardinality-lesson"
    for path, kind in ("mine.cardinality", "scenario"), (lesson, "lesson"):
        found = run("gio", "info", "--attributes=standard::content-type", path, **folders)
        same(found.split()[-1], f"application/x-cardinality-{kind}")


def flatpak_asks_only_for_a_screen():
    path = SOURCE / f"build-aux/flatpak/{APP_ID}.json"
    manifest = json.loads(path.read_text())
    same((manifest["id"], manifest["command"]), (APP_ID, window.name))
    # No file system, network or bus: files, printing and the style come through portals.
    asked = {each for each in manifest["finish-args"] if not each.startswith("--require-version=")}
    same(asked, {"--socket=wayland", "--socket=fallback-x11", "--share=ipc", "--device=dri"})
    (module,) = manifest["modules"]
    same([(path.parent / each["path"]).resolve() for each in module["sources"]], [SOURCE])


@cache
def commands():
    names = re.findall(r"^  ([a-z]+) ", run(cli, "--help"), re.MULTILINE)
    assert "boards" in names
    return names


@cache
def flags_of(*command):
    return set(re.findall(r"^ +(?:-\w, )?(--[\w-]+)", run(*command, "--help"), re.MULTILINE))


def man_pages_name_everything():
    cli_flags = set().union({"--version"}, *(flags_of(cli, name) for name in commands()))
    for program, flags, words in (window, flags_of(window), []), (cli, cli_flags, commands()):
        path = prefix / os.environ["MANDIR"] / "man1" / f"{program.name}.1"
        same(run("groff", "-man", "-ww", "-z", path), "")
        entries = " ".join(re.findall(r"^\.TP\n(.*)", path.read_text().replace("\\-", "-"), re.M))
        same(set(re.findall(r"--[\w-]+", entries)), flags)
        same([word for word in words if not re.search(rf"\.B\w? {word}\b", entries)], [])


def offers(program, *words):
    script = """
        source "$1"; shift
        COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
        $(complete -p "${1##*/}" | cut -d ' ' -f 3) "$1"
        printf '%s\\n' "${COMPREPLY[@]}"
    """
    path = data / "bash-completion/completions" / program.name
    return set(run("bash", "-c", script, "-", path, program, *words).splitlines()) - {""}


def completion_offers_everything():
    same(offers(cli, ""), {"--help", "--version", *commands()})
    same(offers(window, "--"), flags_of(window))
    for name in commands():
        same(offers(cli, name, "--"), flags_of(cli, name))


def completion_offers_values():
    dimensions = "pairing", "suit", "suit-pattern", "straight", "high", "low", "hand", "nuts"
    for name in "a b.cardinality", "a.txt":
        (scratch / name).touch()
    same(offers(cli, "boards", "--street", ""), {"flop", "turn", "river"})
    same(offers(cli, "boards", "--deck", "="), {"full", "short"})
    same(offers(cli, "range", "--to", "=", "p"), {"plain", "pio"})
    same(offers(cli, "hits", "--by", ""), {"made", "category", "draw", "group", *dimensions})
    same(offers(cli, "boards", "--by", "high,su"), {"high,suit", "high,suit-pattern"})
    same(offers(cli, "hands", "--scenario", "a"), {"a b.cardinality"})
    same(offers(cli, "hands", "-o", "a"), {"a b.cardinality", "a.txt"})
    same(offers(cli, "hands", "--range", "@", "a."), {"@a.txt"})
    same(offers(cli, "hands", "--range", "=@", "a."), {"@a.txt"})
    same(offers(cli, "hands", "--hero", ""), set())
    same(offers(cli, "lesson", "st"), {"starting-hands", "straights"})
    same(offers(cli, "exercises", "o"), {"or", "outs"})
    same(offers(window, "--lesson", "ord"), {"order"})
    same(offers(window, "--page", "h"), {"hands", "hits"})
    same(offers(window, "a"), {"a b.cardinality"})


def run_tests(*tests):
    print(f"1..{len(tests)}")
    failed = False
    for number, test in enumerate(tests, 1):
        try:
            test()
            print("ok", number, test.__name__)
        except Skip as reason:
            print("ok", number, test.__name__, "# SKIP", reason)
        except Exception:
            failed = True
            print(re.sub("(?m)^", "# ", traceback.format_exc().rstrip()))
            print("not ok", number, test.__name__)
    shutil.rmtree(scratch)
    sys.exit(failed)


run_tests(
    install,
    lessons_are_there,
    translations_are_there,
    settings_schema_is_valid,
    window_draws_on_wayland,
    icons_are_drawable,
    desktop_file_is_valid,
    metadata_is_valid,
    files_get_their_types,
    flatpak_asks_only_for_a_screen,
    man_pages_name_everything,
    completion_offers_everything,
    completion_offers_values,
)
