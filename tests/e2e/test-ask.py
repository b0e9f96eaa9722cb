"""Set mining against a strong range, asked by clicks alone."""

from driver import Program, fresh_home, run_tests, xdotool


def set_mining(path):
    with fresh_home(), Program(path) as program:
        program.leave_first_screen()
        for name in ("Seven of spades", "Seven of hearts", "AA", "KK", "QQ", "AKs", "AKo", "Ask"):
            program.click(program.find(name))
        event = program.find("Event A")
        program.click(program.find("+ an event"))
        program.click(program.find("top pair or better", inside=event))
        program.click_in_popover(program.find("a set or better", inside=event))
        # Whatever the opponent holds, 73,408 of 34 × C(48,3) deals.
        program.expect_headline("12.48%")
        program.click(program.find("+ a condition"))
        program.expect_headline("12.06%")

        program.click(program.find("As Text"))
        program.expect_text("A as text", "you make set+ on flop")
        program.expect_text("B as text", "opponent makes top-pair+ on flop")

        # The keyboard starts from what is chosen, and comes back to the chip.
        chip = program.find("on the flop", inside=event)
        program.click(chip)
        program.find("on the turn", inside=event)
        for street in ("turn", "river"):
            xdotool("sleep", 0.5, "key", "Down", "Return")
            program.expect_text("A as text", f"you make set+ on {street}")
            program.press_key("space")
        xdotool("sleep", 0.5, "key", "Escape", "ctrl+z", "ctrl+z")
        program.expect_headline("12.06%")
        program.quit()


run_tests(set_mining)
