"""A hand from flop to river, by real clicks. tests/app/test-groups.c derives the figures."""

from driver import Program, choose_file, focus, fresh_home, run_tests, xdotool

RANGE = "22+,A2s+,K9s+,Q9s+,J9s+,T9s,98s,ATo+,KTo+,QJo"


def deal(program, slot, card):
    program.click(program.find(slot))
    program.click(program.find(card, inside=program.find("Deck")))


def play(program):
    program.click(program.find("Add a Group"))
    program.find("Value, Bluff and Check")
    xdotool("sleep", 0.3, "key", "Return")
    program.find("4.4 Value to 1 Bluff")
    deal(program, "Turn: card 4", "Six of clubs")
    program.expect_headline("66 of 81 combos")
    deal(program, "River: card 5", "Queen of hearts")
    program.expect_headline("74 of 74 combos")

    deal(program, "Turn: card 4", "Ace of hearts")
    program.click(program.find("Turn"))
    program.expect_headline("31 of 66 combos")
    program.click(program.find("Flop"))
    program.expect_headline("66 of 237 combos")
    program.click(program.find("Bluff goes on"))
    program.expect_text("Range", RANGE)


def flop_to_river(path):
    with fresh_home() as home:
        saved = home / "hand.cardinality"
        with Program(path, "--page", "hits", "--range", RANGE, "--board", "Ks8h3h") as program:
            play(program)
            program.press_key("ctrl+s")
            choose_file("^Save the Scenario$", saved)
            focus("^hand.cardinality")
            program.quit()

        (home / "cardinality" / "state.json").unlink()
        with Program(path, saved) as program:
            program.find("4.4 Value to 1 Bluff")
            program.click(program.find("Turn"))
            # The six bluffs that were left made flushes, and no longer go on.
            program.expect_headline("25 of 60 combos")
            program.quit()


run_tests(flop_to_river)
