"""Runs the `vouched` command in this process, which is far quicker than starting one."""

import contextlib
import io
import json
import os
import sys
from typing import NamedTuple
from unittest import mock

from vouched_client.cli import main


class Ran(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        assert self.code == 0, self.err
        return json.loads(self.out)


def vouched(api, folder, *arguments):
    out, err, code = io.StringIO(), io.StringIO(), 0
    with (
        contextlib.chdir(folder),
        contextlib.redirect_stdout(out),
        contextlib.redirect_stderr(err),
        mock.patch.dict(os.environ, VOUCHED_URL=api.url, VOUCHED_API_KEY=api.key),
        mock.patch.object(sys, "argv", ["vouched", *map(str, arguments)]),
    ):
        try:
            main()
        except SystemExit as ended:
            code = int(ended.code or 0)
    return Ran(code, out.getvalue(), err.getvalue())
