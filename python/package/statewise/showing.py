"""Results as text, as HTML for a notebook, and as files."""

import html
import os
import tempfile
from collections.abc import Iterable, Sequence
from pathlib import Path


def preformatted(text: str) -> str:
    return f'<pre style="white-space: pre-wrap">{html.escape(text)}</pre>'


def paragraphs(lines: Iterable[str]) -> str:
    return "".join(f"<p>{html.escape(line)}</p>" for line in lines)


def scrolling(svg: str) -> str:
    return f'<div style="overflow: auto">{svg}</div>'


def save_text(path: str | os.PathLike[str], text: str) -> None:
    save_bytes(path, text.encode())


def save_bytes(path: str | os.PathLike[str], data: bytes) -> None:
    """Replaces a file whole or not at all."""
    target = Path(path).resolve()
    with tempfile.TemporaryDirectory(dir=target.parent) as folder:
        draft = Path(folder, "draft")
        draft.write_bytes(data)
        draft.replace(target)


def text_table(rows: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]


def html_table(rows: Sequence[Sequence[str]]) -> str:
    """The first row holds the heads."""

    def cells(tag: str, row: Sequence[str]) -> str:
        return "<tr>" + "".join(f"<{tag}>{html.escape(cell)}</{tag}>" for cell in row) + "</tr>"

    return f"<table>{cells('th', rows[0])}{''.join(cells('td', row) for row in rows[1:])}</table>"


def framed(page: str, title: str) -> str:
    """In a frame of its own, a page shares no name or style with its neighbours."""
    frame = f'sandbox="allow-scripts allow-downloads" title="{title}"'
    size = 'style="width: 100%; height: 700px; border: 0"'
    return f'<iframe {frame} {size} srcdoc="{html.escape(page)}"></iframe>'
