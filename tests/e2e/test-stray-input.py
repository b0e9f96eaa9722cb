"""A wheel notch or a faulty text, with real events, must cost no work."""

from driver import Program, run_tests, xdotool

RANGE = "AKs,76s:0.5"


def wheel_changes_nothing(path):
    with Program(path, "--page", "hands", "--range", RANGE) as program:
        program.click(program.find("Sliders"))
        for name in ("Top share of hands", "Brush weight"):
            slider = program.find(name)
            before = slider.queryValue().currentValue
            for button in (4, 5, 5):
                program.click(slider, button)
            # The click's answer shows that the notches before it have been handled.
            program.click(program.find("Two of hearts"), button=3)
            program.expect_headline("6 of 1,275")
            program.press_key("ctrl+z")
            program.expect_headline("6 of 1,326")
            assert slider.queryValue().currentValue == before
        program.expect_text("Range", RANGE)
        program.quit()


def undo_takes_faulty_text_first(path):
    with Program(path, "--page", "hands", "--range", RANGE) as program:
        program.click(program.find("Board filter"))
        xdotool("type", "?!")
        program.expect_text("Board filter", "?!")
        program.press_key("ctrl+a")
        program.press_key("ctrl+c")
        program.press_key("ctrl+z")
        program.expect_text("Board filter", "")

        program.click(program.find("Ace of spades"))
        program.expect_headline("5 of 1,275")
        program.click(program.find("Range"))
        program.press_key("ctrl+a")
        program.press_key("ctrl+v")
        program.expect_text("Range", "?!")
        program.press_key("ctrl+z")
        program.expect_text("Range", RANGE)
        program.expect_headline("5 of 1,275")

        program.press_key("alt+6")
        program.click(program.find("Calculator"))
        program.press_key("ctrl+v")
        program.expect_text("Calculator", "?!")
        program.press_key("ctrl+z")
        program.expect_text("Calculator", "")
        program.press_key("alt+1")
        program.expect_headline("5 of 1,275")
        program.click(program.find("Range"))
        program.press_key("ctrl+z")
        program.expect_headline("6 of 1,326")
        program.quit()


run_tests(wheel_changes_nothing, undo_takes_faulty_text_first)
