"""Runs a learner's code one command at a time, and describes what happened.

That code shares this interpreter and can change anything here, but cannot pass that way. The harness knows no expected
value and gives no verdict, so a forged reply can only claim what the code could have returned or printed anyway.
"""

import ast
import builtins
import io
import json
import random
import signal
import sys
import traceback
import types
import unicodedata
from os import _exit

# The functions below keep the real built-ins, even if an answer replaces one.
__builtins__ = dict(vars(builtins))
to_json = json.JSONEncoder().encode
from_json = json.JSONDecoder().decode

# Importing these now puts them in the snapshot, so that an answer need not wait for them.
for name in "bisect collections copy dataclasses datetime decimal enum fractions heapq math re string typing".split():
    __import__(name)

ANSWER_FILE = "<answer>"
MAX_OUTPUT_BYTES = 100_000
MAX_LITERAL_LENGTH = 300_000
MAX_DEPTH = 100
MAX_MESSAGE_LENGTH = 1_000
PLAIN_TYPES = bool, int, float, complex, str, bytes, bytearray, list, tuple, dict, set, frozenset

# Look-alikes that Unicode's compatibility forms do not cover.
LOOKALIKES = {
    **dict(zip("。、【】〔〕《》〈〉—–−×÷", ".,[][]<><>---*/", strict=True)),
    **dict.fromkeys("“”„「」", '"'),
    **dict.fromkeys("‘’『』", "'"),
}


class NotPlain(Exception):
    pass


class TooLong(Exception):
    pass


class LiteralWriter:
    """A value as source text. Only the built-in types' own methods are called, so a subclass counts as its data."""

    def __init__(self):
        self.parts = []
        self.length = 0

    def write(self, text):
        self.parts.append(text[:MAX_LITERAL_LENGTH])
        self.length += len(text)
        if self.length > MAX_LITERAL_LENGTH:
            raise TooLong

    def add(self, value, depth=0):
        kind = type(value)
        base = next((base for base in PLAIN_TYPES if issubclass(kind, base)), None)
        if value is None:
            self.write("None")
        elif base is None or depth > MAX_DEPTH:
            raise NotPlain(kind.__name__)
        elif base is int and int.bit_length(value) > 10_000:
            self.write(hex(value))  # Python refuses to write so many digits in decimal.
        elif base in (str, bytes, bytearray):
            start = base.__getitem__(value, slice(MAX_LITERAL_LENGTH))
            self.write(repr(start if base is str else bytes(start)))
        elif base in (bool, int, float, complex):
            self.write(base.__repr__(value))
        else:
            self.add_collection(base, value, depth + 1)

    def add_collection(self, base, value, depth):
        size = base.__len__(value)
        if size == 0 and base in (set, frozenset):
            return self.write("set()")
        opening, closing = {list: "[]", tuple: "()"}.get(base, "{}")
        self.write(opening)
        for index, item in enumerate(dict.items(value) if base is dict else base.__iter__(value)):
            self.write(", " if index else "")
            if base is dict:
                key, item = item
                self.add(key, depth)
                self.write(": ")
            self.add(item, depth)
        self.write(",)" if base is tuple and size == 1 else closing)


def describe_value(value):
    literal = LiteralWriter()
    try:
        literal.add(value)
    except NotPlain as error:
        return {"type": "not_plain_data", "name": str(error)[:MAX_MESSAGE_LENGTH]}
    except TooLong:
        return {"type": "huge_value", "start": "".join(literal.parts)[:MAX_MESSAGE_LENGTH]}
    return {"type": "value", "literal": "".join(literal.parts)}


def answer_line(frames):
    """The innermost line of the learner's own code among (frame, line) pairs, outermost first."""
    lines = [line for frame, line in frames if frame.f_code.co_filename == ANSWER_FILE and line]
    return {"line": lines[-1]} if lines else {}


def describe_error(error):
    place = answer_line(traceback.walk_tb(error.__traceback__))
    if isinstance(error, SystemExit):
        return {"kind": "exit", **place}
    try:
        # Unlike str(error), this ends in Python's "Did you mean ...?".
        message = str(traceback.TracebackException.from_exception(error, limit=0))
    except BaseException:
        message = ""
    # This Python is 32-bit, so it refuses [0] * 10**10 before it tries to find the memory.
    too_big = isinstance(error, OverflowError) and message.endswith(("index-sized integer", "too long"))
    if too_big or isinstance(error, MemoryError):
        return {"kind": "memory", **place}
    return {"kind": "error", "type": type(error).__name__, "message": message[:MAX_MESSAGE_LENGTH], **place}


def ascii_form(character):
    form = LOOKALIKES.get(character) or unicodedata.normalize("NFKC", character)
    return form if form != character and form.isascii() else None


def offending_lookalike(source, error):
    """The look-alike that caused a syntax error, if one did. One in a string or a comment is not to blame."""
    lines = source.split("\n")
    index = error.lineno - 1
    suspects = [character for character in dict.fromkeys("".join(lines[index : index + 1])) if ascii_form(character)]
    for character in suspects:
        if f"(U+{ord(character):04X})" in error.msg:
            return character

    # Python does not always name it: a string closed by a curly quote is merely "unterminated".
    def still_broken(kept):
        mended = lines[index].translate({ord(each): ascii_form(each) for each in suspects if each != kept})
        try:
            compile("\n".join([*lines[:index], mended, *lines[index + 1 :]]), ANSWER_FILE, "exec")
        except SyntaxError as other:
            return other.lineno == error.lineno
        return False

    if suspects and not still_broken(None):
        return next(filter(still_broken, suspects), None)


def describe_syntax_error(source, error):
    place = {"line": error.lineno} if error.lineno else {}
    if place and (character := offending_lookalike(source, error)):
        return {"kind": "full_width", "character": character, "ascii": ascii_form(character), **place}
    return {"kind": "syntax_error", "type": type(error).__name__, "message": error.msg, **place}


def names_in(nodes, context=ast.expr_context):
    found = (node for root in nodes for node in ast.walk(root))
    return {node.id for node in found if isinstance(node, ast.Name) and isinstance(node.ctx, context)}


def definitions_in(nodes):
    return {node.name for node in nodes if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef)}


def skipped_demo(source, question):
    """The statements under `if __name__ == "__main__":`, if they only demonstrate the functions that the cases call.

    A demo often asks for input or changes the question's data, so it is skipped, as it is when a module is imported.
    In any other answer the block is part of the work, and runs.
    """
    if "__name__" not in source:
        return []
    statements = ast.parse(source).body
    guards = [node for node in statements if isinstance(node, ast.If) and "__name__" in names_in([node.test])]
    others = [node for node in statements if node not in guards]
    tests = [ast.parse(code) for code in question]
    called = names_in(node.func for test in tests for node in ast.walk(test) if isinstance(node, ast.Call))
    assigned = names_in((node for node in others if isinstance(node, ast.Assign)), ast.Store)
    is_library = definitions_in(others) & names_in(tests) or assigned & called
    return [node for guard in guards for node in guard.body] if is_library else []


class Stream(io.RawIOBase):
    """Stands in for standard input, output and error."""

    def __init__(self, job):
        self.job = job
        self.written = bytearray()

    def readable(self):
        return True

    def writable(self):
        return True

    def readinto(self, _buffer):
        self.job.halt("input")

    def write(self, data):
        self.written += data[: MAX_OUTPUT_BYTES + 1 - len(self.written)]
        if len(self.written) > MAX_OUTPUT_BYTES:
            self.job.halt("too_much_output")
        return len(data)


class Job:
    """One answer with its cases. `begin`, `compile`, `load`, `call` and `run` are the parent's commands."""

    def begin(self, setup, calls):
        signal.signal(signal.SIGINT, lambda *_: self.halt("timeout"))  # The supervisor sends it at the time limit.
        self.question = [setup, *(call.strip() for call in calls)]
        self.only_in_demo = set()
        self.reset()
        self.calls = [compile(call.strip(), f"case {number}", "eval") for number, call in enumerate(calls, 1)]
        return {"type": "done"}

    def reset(self):
        """Makes fresh streams and globals, and runs the question's setup."""
        self.stdout = Stream(self)
        self.reported = 0
        streams = Stream(self), self.stdout, Stream(self)
        files = [io.TextIOWrapper(stream, "utf-8", "backslashreplace", write_through=True) for stream in streams]
        sys.stdin, sys.stdout, sys.stderr = sys.__stdin__, sys.__stdout__, sys.__stderr__ = files
        builtins.input = input
        sys.setrecursionlimit(1000)
        sys.modules["__main__"] = sys.modules["answer"] = types.ModuleType("answer")
        self.names = vars(sys.modules["__main__"])
        self.names["__builtins__"] = builtins
        exec(compile(self.question[0], "setup", "exec"), self.names)
        self.names["__name__"] = "__main__"

    def compile(self, source):
        try:
            self.source, self.code = source, compile(source, ANSWER_FILE, "exec")
        except SyntaxError as error:
            return {"type": "problem", "problem": describe_syntax_error(source, error)}
        return {"type": "done"}

    def load(self):
        if demo := skipped_demo(self.source, self.question):
            self.names["__name__"] = "answer"
            self.only_in_demo = names_in(demo, ast.Store) | definitions_in(demo)
        exec(self.code, self.names)
        return {"type": "done"}

    def call(self, index):
        return describe_value(eval(self.calls[index], self.names))

    def run(self, stdin):
        """Runs the answer from the start as a program that reads `stdin`."""
        self.reset()
        sys.stdin = sys.__stdin__ = io.TextIOWrapper(io.BytesIO(stdin.encode(errors="replace")), "utf-8")
        builtins.input = lambda prompt="", /: self.read_line()
        builtins.input.__qualname__ = "input"  # The name in Python's message about wrong arguments.
        self.end_of_input = None
        try:
            exec(self.code, self.names)
        except SystemExit:
            pass  # For a program this is a normal way to end, and its output decides.
        except EOFError as error:
            if error is not self.end_of_input:
                raise
            place = answer_line(traceback.walk_tb(error.__traceback__))
            return {"type": "problem", "problem": {"kind": "input", **place}}
        return {"type": "done"}

    def read_line(self):
        """A program may catch EOFError to find the end of its input. One that asks again would never stop."""
        if line := sys.stdin.readline():
            return line.removesuffix("\n")
        if self.end_of_input:
            self.halt("input")
        self.end_of_input = EOFError("EOF when reading a line")
        raise self.end_of_input

    def halt(self, kind):
        """Ends the interpreter on the spot. An exception would not do: beginners wrap input() in a bare `except`."""
        place = answer_line(reversed(list(traceback.walk_stack(sys._getframe()))))
        self.reply({"type": "problem", "problem": {"kind": kind, **place}, "fatal": True})
        _exit(0)

    def reply(self, reply):
        output = self.stdout.written[self.reported : MAX_OUTPUT_BYTES].decode(errors="replace")
        self.send(to_json({**reply, "output": output}))

    def step(self, command, send):
        arguments = from_json(command)
        action = arguments.pop("type")
        self.send = send
        self.reported = 0 if action == "begin" else len(self.stdout.written)
        try:
            reply = getattr(self, action)(**arguments)
        except BaseException as error:
            if isinstance(error, MemoryError):
                self.names.clear()  # Makes room to describe it.
            problem = describe_error(error)
            if isinstance(error, NameError) and error.name in self.only_in_demo:
                problem["mainSkipped"] = True
            reply = {"type": "problem", "problem": problem, "fatal": isinstance(error, MemoryError)}
        self.reply(reply)


step = Job().step


def warm_up():
    """Runs in each new process before it is ready, so that V8 has compiled the usual paths by then."""
    random.seed()  # Otherwise every process would start from the snapshot's random state.
    for command in (
        {"type": "begin", "setup": "", "calls": ["f([1])"]},
        {"type": "compile", "source": "def f(xs):\n    print(xs)\n    return [x * 2 for x in xs]"},
        {"type": "load"},
        {"type": "call", "index": 0},
    ):
        step(to_json(command), len)
