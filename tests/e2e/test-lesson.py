"""A screen reader hears no answer of a lesson before Reveal."""

import re

from driver import Program, run_tests, search, wait_for

# The published counts of boards with no pair, one pair, two pair and a full house, each after the
# start of its question.
STEPS = [
    ("How many boards have five different ranks", "1,317,888", "1,317,888"),
    ("How many boards have exactly one pair", "1,098,240", "1,098,240"),
    ("Which is more common", "Two pair", "123,552"),
    ("How many boards are a full house", "3,744", "3,744"),
]


def spoken(node):
    return "\n".join([node.name, node.description, *(spoken(child) for child in node if child)])


def expect_hidden(program, steps):
    words = wait_for(lambda: spoken(program.frame), lambda: "the window's words")
    for _, _, count in steps:
        assert not re.search(rf"(?<![\d,]){count}", words), f"{count} is given away"
    return words


def expect_question(program, start):
    wait_for(lambda: search(program.frame, lambda node: node.name.startswith(start)), lambda: start)
    program.expect_headline("?")


def answers_wait_for_reveal(path):
    with Program(path, "--lesson", "pairing-and-suit") as program:
        program.find("End the Lesson")
        program.press_key("F5")
        for index, (question, result, count) in enumerate(STEPS):
            expect_question(program, question)
            expect_hidden(program, STEPS[index:])
            program.press_key("Page_Down")
            program.expect_headline(result)
            assert count in expect_hidden(program, STEPS[index:][1:])
            program.press_key("Page_Down")


run_tests(answers_wait_for_reveal)
