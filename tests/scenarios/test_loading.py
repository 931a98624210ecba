import pytest

from hoarding.engine.formats.rules import write_rules
from hoarding.engine.model import FreeParking, Go, GoToJail, Jail, Pay, Property, Rules
from hoarding.errors import InputError
from hoarding.scenarios.loading import load_scenario

CSV = "Go,5,Home\nProperty,0,0,Hut,1,2,3,4,5,6\n"
SPACES = (Go(0, "Home", 5), Property(1, "Hut", 0, 0, 1, 2, 3, 4, 5, 6))


@pytest.fixture
def load(tmp_path):
    def load(text, files=()):
        for name, content in {"topic/my-game.yaml": text, **dict(files)}.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(content)
        return load_scenario(tmp_path / "topic/my-game.yaml")

    return load


@pytest.mark.parametrize("text", ["board: harbour", "title:\nrules:\nmoves:\nboard: harbour"])
def test_only_the_board_is_required(load, text):
    scenario = load(text)
    assert (scenario.id, scenario.title, scenario.topic) == ("my-game", "My game", "game")
    assert (scenario.rules, scenario.players, scenario.moves) == (Rules(), ("Al", "Bea"), ())
    assert (scenario.hidden, scenario.dialect, scenario.seed) == (False, "handout", None)


def test_every_key_is_read(load):
    scenario = load(
        "format: 1\ntitle: A game\ntopic: Forced Sale\nhidden: yes\ndialect: Course\nboard: harbour\nseed: 7\n"
        "rules:\n  starting-cash: $2,000\n  auctions: on\nplayers: No, 010 null"
    )
    assert (scenario.title, scenario.topic, scenario.hidden) == ("A game", "forced-sale", True)
    assert (scenario.dialect, scenario.seed, scenario.players) == ("course", 7, ("No", "010", "null"))
    assert scenario.rules == Rules(starting_cash=2000, auctions=True)


def test_an_inline_board_fills_in_what_is_left_out(load):
    text = "board: [go: S, property: A, {property: B, set: 1, house_cost: 7}, property: C, "
    assert load(text + "go_to_jail: G, pay: P, jail: J, free_parking: F]").board.spaces == (
        Go(0, "S", 0),
        Property(1, "A", 0, 0, 100, 50, 50, 10, 30, 400),
        Property(2, "B", 1, 0, 100, 7, 7, 10, 30, 400),
        Property(3, "C", 0, 1, 100, 50, 50, 10, 30, 400),
        GoToJail(4, "G", 6),
        Pay(5, "P", 100),
        Jail(6, "J", 2, 50),
        FreeParking(7, "F"),
    )


@pytest.mark.parametrize(
    ("board", "file"),
    [
        ("mine.csv", "topic/mine.csv"),
        ("..\\files\\mine.csv", "files/mine.csv"),
        ("mine", "topic/boards/mine.csv"),
        ("harbour", "boards/harbour.csv"),
        ("|\n  " + CSV.replace("\n", "\n  "), "unused"),
    ],
)
def test_a_board_may_be_a_course_file_a_name_of_ones_own_or_pasted(load, board, file):
    assert load(f"board: {board}", {file: CSV}).board.spaces == SPACES


def test_an_edited_board_is_read_again(load):
    load("board: b.csv", {"topic/b.csv": CSV})
    assert load("board: b.csv", {"topic/b.csv": CSV.replace("Go,5", "Go,55")}).board.salary == 55


def test_rules_and_dice_may_be_course_files(load):
    files = {"topic/r.txt": write_rules(Rules(starting_cash=9)), "topic/d.txt": "4\n\n700\n"}
    scenario = load("board: harbour\nrules: r.txt\ndice: d.txt", files)
    assert (scenario.rules, scenario.dice) == (Rules(starting_cash=9), (4, 700))
    assert load("board: harbour\nrules: {file: r.txt, turn_limit: 3}").rules == Rules(9, 3)


@pytest.mark.parametrize("dice", ["[1, 2, 30]", "1 2 30", "1, 2, 30", "[1 2, 30]"])
def test_dice_are_a_list_or_a_line(load, dice):
    assert load(f"board: harbour\ndice: {dice}").dice == (1, 2, 30)


def test_moves_keep_their_line_and_a_label_names_the_first_ones_player(load):
    moves = load("board: harbour\nmoves:\n- Al: roll, bid $1,500\n- leave\n- Bea: [buy, pass]\n- bid: 20").moves
    assert moves == (
        ("roll", "Al", 3),
        ("bid $1,500", None, 3),
        ("leave", None, 4),
        ("buy", "Bea", 5),
        ("pass", None, 5),
        ("bid 20", None, 6),
    )


def test_a_player_may_be_named_like_a_move(load):
    assert load("board: harbour\nplayers: [Bid, Al]\nmoves: [Bid: leave]").moves == (("leave", "Bid", 3),)


@pytest.mark.parametrize("text", ["input: 2 Cy Di 1 y", "players: [Cy, Di]\ninput: [1, y]"])
def test_raw_input_holds_the_names_unless_players_are_given(load, text):
    scenario = load(f"board: harbour\n{text}")
    assert (scenario.players, [move.text for move in scenario.moves]) == (("Cy", "Di"), ["type 1", "type y"])


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("playrs: [Al]", "Did you mean players?"),
        ("format: 2", "Upgrade hoarding-grader"),
        ("rules: {auction: yes}", "Did you mean auctions?"),
        ("rules: {auctions: 2}", "Write Yes or No"),
        ("rules: gone.txt", "There is no file"),
        ("dialect: corse", "Did you mean course?"),
        ("topic: ''", "The topic is empty"),
        ("players: [Mary Ann]", "not one word"),
        ("players: []", "There are no players"),
        ("players: 3", "names, not a count"),
        ("dice: 1 -2", "'-2' is not a whole number of at least 0"),
        ("dice: [2147483648]", "does not fit"),
        ("seed: 1\ndice: [1]", "Both `dice` and `seed`"),
        ("input: 1\nmoves: []", "Both `moves` and `input`"),
        ("input: y n", "must start with the number of players"),
        ("expect: {csh: {Al: 1}}", "Did you mean cash?"),
    ],
)
def test_a_bad_key_is_refused_with_file_line_and_remedy(load, text, said):
    with pytest.raises(InputError) as caught:
        load(f"board: harbour\n{text}")
    assert "my-game.yaml, line 2: " in str(caught.value) and said in str(caught.value)


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        ("", 1, "has no board"),
        ("board: harbor", 1, "Did you mean harbour?"),
        ("board:\n- go: S\n- {cost: 5}", 3, "has no type"),
        ("board:\n- go: S\n- {property: A, fee: 5}", 3, "Unknown key 'fee'"),
        ("board:\n- go: S\n- {property: A, cost: x}", 3, "The cost of A is 'x'"),
        ("board:\n- property: A", 2, "Go must be the first"),
        ("board:\n- go: S\n- go_to_jail: G", 3, "Add a Jail"),
        ("board:\n- go: S\n- jail: Brig\n- {go_to_jail: G, to: Brg}", 4, "Did you mean Brig?"),
        ("title: t\nboard: |\n  Go,0,S\n  Pay,Tax,x", 4, "The amount of Tax is 'x'"),
    ],
)
def test_a_bad_board_is_refused_with_its_line(load, text, line, said):
    with pytest.raises(InputError) as caught:
        load(text)
    assert caught.value.line == line and said in str(caught.value)
