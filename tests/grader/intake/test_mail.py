import html
from datetime import datetime, timezone
from email.message import EmailMessage

import pytest

from hoarding.grader.intake import mail

PROGRAM = '#include <stdio.h>\nint Turn(int);\nint main() {\n  puts("}"); // }\n}\nint Turn(int a) { return a; }\n'


def letter(sender="Ann <ann@example.edu>", subject="103P4", day=4, body="Hello", files=None, **content):
    message = EmailMessage()
    message["From"], message["Subject"] = sender, subject
    if day:
        message["Date"] = f"{day} Feb 2027 21:15:00 -0800"
    message.set_content(body, **content)
    for name, data in (files or {}).items():
        data = data.encode() if isinstance(data, str) else data
        message.add_attachment(data, maintype="application", subtype="octet-stream", filename=name)
    return message.as_bytes()


def mbox(*letters):
    return b"".join(b"From x@example.edu Thu Feb  4 21:15:00 2027\n" + each + b"\n" for each in letters)


def test_each_senders_latest_program_counts_and_the_rest_are_listed(kit):
    letters = [
        letter(day=5, subject="Re: 103 p4 again", files={"new.c": PROGRAM}, body="Hi\nFrom here on it works"),
        letter("ANN@example.edu", day=3, files={"old.c": PROGRAM}),
        letter(day=6, body="Did you get it?\n> " + PROGRAM.replace("\n", "\n> ")),
        letter("李明 <li@example.edu>", files={"p.zip": kit.zip(kit.project())}),
        letter("bo@example.edu", subject="103P45", files={"a.c": PROGRAM}),
        letter("", files={"a.c": PROGRAM}),
    ]
    emls = {f"{number}.eml": each for number, each in enumerate(letters)}
    box = mbox(*letters)
    for source in (kit.file("Inbox", box), kit.file("a.txt", box.replace(b"\n", b"\r\n")), kit.folder(emls), emls):
        intake = kit.collect(source, subject="103P4")
        assert (intake.kind, kit.ids(intake)) == ("mail", ["ann@example.edu", "li@example.edu"])
        ann, li = intake.uploads
        assert ann.submitted_at == datetime(2027, 2, 6, 5, 15, tzinfo=timezone.utc)
        assert (kit.read(ann), kit.read(li), li.students[0]["name"]) == ({"new.c": PROGRAM}, kit.project(), "李明")
        reasons = ("no program in its body", "does not have 103P4", "no sender", "later message")
        assert all(reason in text for reason, text in zip(reasons, kit.told(intake).values(), strict=True))


@pytest.mark.parametrize(
    "content",
    [
        {"body": f"Dear Professor,\nint is my favourite type\n\n{PROGRAM}\nThanks, it's done :-}}\n-- \nAnn {{x}}"},
        {"body": f"Here:\n```c\n{PROGRAM}```\nBye", "cte": "quoted-printable"},
        {"body": PROGRAM.replace("  ", "\xa0\xa0"), "charset": "latin-1"},
        {"body": PROGRAM.replace("\n  ", "\n   ").replace("return a", "return \na"), "params": {"format": "flowed"}},
        {"body": f"<style>p {{}}</style><p>Hi</p><pre>{html.escape(PROGRAM)}</pre>Bye", "subtype": "html"},
        {"body": html.escape(PROGRAM).replace("\n", "<br>\n").replace("\n", ""), "subtype": "html"},
        {"files": {"main.txt": PROGRAM}},
        {"files": {"../../main.c": PROGRAM}},
    ],
)
def test_the_program_is_found_in_the_body_or_in_a_text_file(kit, content):
    assert kit.read(kit.collect(kit.file("a.eml", letter(**content))).uploads[0]) == {"main.c": PROGRAM}


@pytest.mark.parametrize(
    ("written", "declared", "name"),
    [
        ("iso-8859-2", "iso-8859-2", "Łukasz"),
        ("gbk", "gbk", "李明"),
        ("utf-8", "unknown-8bit", "José"),
        ("utf-8", "us-ascii", "José"),
    ],
)
def test_a_body_is_read_in_its_declared_character_set_if_that_says_anything(kit, written, declared, name):
    program = PROGRAM.replace("// }", f"// {name}")
    saved = letter(body=program, charset=written, cte="8bit").replace(written.encode(), declared.encode())
    assert kit.read(kit.collect(kit.file("a.eml", saved)).uploads[0]) == {"main.c": program}


def test_cpp_in_a_body_is_named_as_cpp(kit):
    intake = kit.collect(kit.file("a.eml", letter(body="#include <iostream>\nint main() {")))
    assert kit.read(intake.uploads[0]) == {"main.cpp": "#include <iostream>\nint main() {\n"}


def test_without_a_date_the_servers_time_counts_or_the_instructor_is_told(kit):
    received = b"Received: by mx; Thu, 4 Feb 2027 10:00:00 -0000\n"
    files = {"a.eml": received + letter(day=0, body=PROGRAM), "b.eml": letter("b@example.edu", day=0, body=PROGRAM)}
    intake = kit.collect(kit.folder(files))
    assert [each.submitted_at for each in intake.uploads] == [datetime(2027, 2, 4, 10, tzinfo=timezone.utc), None]
    assert "no date" in kit.told(intake)["b.eml"]


def test_no_message_stops_the_class(kit, monkeypatch):
    monkeypatch.setattr(mail, "MAX_MESSAGE_BYTES", 2000)
    files = {
        "sub/good.eml": letter(body=PROGRAM),
        "big.eml": letter(body=PROGRAM * 100),
        "junk.eml": bytes(range(256)),
        "odd.eml": b'From: "\nContent-Type: ;;=\nDate: x\n\n',
        "bounce.eml": b"From: mx@example.edu\nContent-Type: multipart/report\n\n",
        "notes.pdf": "",
    }
    intake = kit.collect(kit.folder(files))
    assert kit.ids(intake) == ["ann@example.edu"]
    assert kit.told(intake).keys() == files.keys() - {"sub/good.eml"}
