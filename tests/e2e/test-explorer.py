"""From a real click to a new headline."""

from math import comb

from driver import Program, run_tests


def rivers(matching, cards_left):
    return f"{matching:,} of {comb(cards_left, 5):,} river boards"


def click_a_card_and_a_bar(path):
    with Program(path, "--page", "boards") as program:
        program.expect_headline(f"{comb(52, 5):,} river boards")

        program.click(program.find("Ace of spades"))
        program.expect_headline(f"{comb(51, 5):,} river boards")

        program.click(program.find("5 of one suit", inside=program.find("Most of one suit")))
        program.expect_headline(rivers(3 * comb(13, 5) + comb(12, 5), 51))
        program.expect_text("Board filter", "suit = 5")

        program.click(program.find("Two of hearts"), button=3)
        program.expect_headline(rivers(2 * comb(13, 5) + 2 * comb(12, 5), 50))

        program.press_key("ctrl+z")
        program.expect_headline(rivers(3 * comb(13, 5) + comb(12, 5), 51))
        program.quit()


def the_example_leaves(path):
    with Program(path) as program:
        program.leave_first_screen()
        program.expect_text("Board filter", "straighty and flushy and paired")
        program.quit()
    with Program(path) as program:
        program.leave_first_screen()
        program.expect_text("Board filter", "straighty and flushy and paired")
        for name in "Ace of spades", "King of hearts", "QQ", "Equity":
            program.click(program.find(name))
        # The published equity of ace-king offsuit against queens.
        program.expect_headline("43.24%")


def rows_stay_under_the_pointer(path):
    with Program(path, "--filter", "straighty and flushy and paired") as program:
        chart = program.find("Pairing")
        row = program.find("Two pair", inside=chart)
        _, top, _, height = program.box_in_window(row)
        # The notice about “paired” goes, and the question changes.
        program.click(row)
        program.expect_headline(f"{228_096 + 6_912:,} of")
        assert abs(program.box_in_window(row)[1] - top) < height / 4


run_tests(click_a_card_and_a_bar, rows_stay_under_the_pointer, the_example_leaves)
