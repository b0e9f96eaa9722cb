"""A four-way flop, set up by clicks alone in a small window."""

from driver import Program, box_of, fresh_home, run_tests, wait_for, xdotool

WIDTH, HEIGHT = 1024, 768


def click_all(program, *names, inside=None):
    for name in names:
        program.click(program.find(name, inside=inside))


def four_way_flop(path):
    with fresh_home(), Program(path) as program:
        program.leave_first_screen()
        xdotool("windowsize", "--sync", program.window, WIDTH, HEIGHT)
        wait_for(lambda: box_of(program.frame)[2] <= WIDTH, lambda: "the window to shrink")
        deck, seats = program.find("Deck"), program.find("Seats")

        click_all(program, "Ace of spades", "Ace of hearts", "KK")
        click_all(program, "Ace of diamonds", "Seven of clubs", "Two of hearts", inside=deck)
        click_all(program, "Add a Seat", inside=seats)
        click_all(program, "Seven of spades", "Seven of hearts", inside=deck)
        click_all(program, "Add a Seat", inside=seats)
        click_all(program, "Two of spades", "Two of diamonds", inside=deck)
        click_all(program, "Equity")

        # Of the 41 × 40 / 2 = 820 runouts, the bottom set, which is in view, wins with the last two
        # unless the last ace or the last seven comes too. No flush or straight is left to make.
        program.expect_headline(f"{100 * 38 / 820:.2f}%")
        # The top set loses to the last seven or the last two without the last ace (39 + 39 − 1),
        # and to both other kings.
        click_all(program, "You", inside=seats)
        program.expect_headline(f"{100 * (820 - 77 - 1) / 820:.2f}%")

        click_all(program, "7♦", inside=program.find("Your equity after each next card, in %"))
        # Against four sevens only the last ace helps, of 40 rivers.
        program.expect_headline("2.50%")
        program.press_key("ctrl+z")
        program.expect_headline("90.49%")
        program.quit()


run_tests(four_way_flop)
