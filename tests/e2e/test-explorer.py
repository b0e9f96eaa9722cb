"""From a real click to a new headline."""

from math import comb

from driver import Program, run_tests


def rivers(matching, cards_left):
    return f"{matching:,} of {comb(cards_left, 5):,} river boards"


def click_a_card_and_a_bar(path):
    with Program(path, "--page", "boards") as program:
        program.expect_headline(rivers(comb(52, 5), 52))

        program.click(program.find("Ace of spades"))
        program.expect_headline(rivers(comb(51, 5), 51))

        program.click(program.find("5 of one suit", inside=program.find("Most of one suit")))
        program.expect_headline(rivers(3 * comb(13, 5) + comb(12, 5), 51))
        program.expect_text("Board filter", "suit = 5")

        program.click(program.find("Two of hearts"), button=3)
        program.expect_headline(rivers(2 * comb(13, 5) + 2 * comb(12, 5), 50))

        program.press_key("ctrl+z")
        program.expect_headline(rivers(3 * comb(13, 5) + comb(12, 5), 51))
        program.quit()


run_tests(click_a_card_and_a_bar)
