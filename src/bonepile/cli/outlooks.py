"""What is likely to follow two moves, as a sentence for each."""

from collections.abc import Sequence

from bonepile.cli.language import say
from bonepile.cli.screen import Screen
from bonepile.coach.outlook.shapes import Outlook
from bonepile.coach.outlook.wording import sentence
from bonepile.words import Message


def show_outlook(screen: Screen, outlook: Outlook, names: Sequence[str]) -> None:
    if not any(each["claim"] for each in outlook["moves"]):
        screen.say(say("graded-outlook-nothing"), indent=2)
        return
    for each in outlook["moves"]:
        told = sentence(each["claim"], outlook["exact"], names, Message("outlook-other-move"))
        move = ", ".join([each["move"], *each["then"]])
        screen.say(say("graded-outlook", move=move, sentence=told), indent=2)
