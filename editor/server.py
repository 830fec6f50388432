"""The editor's web server. It answers only its own page, on this machine."""

from __future__ import annotations

import json
import os
import secrets
import socket
from collections.abc import Awaitable, Callable
from importlib.resources import files
from typing import Any

import orjson
import uvicorn
from pydantic import BaseModel, ValidationError
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import Headers
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Mount, Route
from starlette.types import ASGIApp, Receive, Scope, Send

from scopegate.editor.edits.actions import Action, Name
from scopegate.editor.learning.coach import coaching
from scopegate.editor.saving.files import ConflictError
from scopegate.editor.worker import Worker
from scopegate.editor.workspace import Workspace
from scopegate.pipeline import ConfigError, ScopegateError

__all__ = ["EditorServer"]

LOOPBACK = "127.0.0.1"
MAX_REQUEST_BYTES = 1 << 20

_MEDIA_TYPES = {"html": "text/html", "css": "text/css", "js": "text/javascript"}
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self';"
    " img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def _reply(value: Any, status: int = 200) -> Response:
    try:
        content = orjson.dumps(value)
    except TypeError:  # a feature holds half an emoji, or an integer past 64 bits
        content = json.dumps(value, default=str).encode()
    return Response(content, status, _HEADERS, "application/json")


class _Guard:
    """The token is the first part of the path. A cookie would also go to every other port of this machine."""

    def __init__(self, app: ASGIApp, port: int, token: str) -> None:
        self._app, self._token = app, token.encode()
        self._hosts = {f"{name}:{port}" for name in (LOOPBACK, "localhost")}

    def _refusal(self, scope: Scope) -> tuple[int, str] | None:
        headers = Headers(scope=scope)
        if (host := headers.get("host", "").lower()) not in self._hosts:
            return 403, "The editor answers only at the address that it printed."
        if headers.get("origin", f"http://{host}") != f"http://{host}":
            return 403, "The editor answers only its own page."
        token = scope["path"].removeprefix("/").partition("/")[0]
        if not secrets.compare_digest(token.encode(errors="replace"), self._token):
            return 403, "Open the whole address that `scopegate edit` printed. It is new each time."
        if "transfer-encoding" in headers or int(headers.get("content-length", 0)) > MAX_REQUEST_BYTES:
            return 413, f"A request must state its length, which is at most {MAX_REQUEST_BYTES:,} bytes."
        return None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        refusal = self._refusal(scope)
        await (Response(refusal[1], refusal[0], _HEADERS, "text/plain") if refusal else self._app)(scope, receive, send)


class _Query(BaseModel):
    document: str = ""
    pair: str = ""
    drawing: int = 0
    comparison: str = ""
    since: int = 0


class _TypeChoice(BaseModel):
    type: Name
    shown: bool


def _endpoint(answer: Callable[[_Query, bytes], Any]) -> Callable[[Request], Awaitable[Response]]:
    def respond(parameters: dict[str, str], body: bytes) -> Response:
        try:
            return _reply(answer(_Query.model_validate(parameters), body))
        except ValidationError as error:
            fault = error.errors()[0]
            return _reply({"error": f"{'.'.join(map(str, fault['loc'])) or 'the request'}: {fault['msg']}"}, 400)
        except ScopegateError as error:
            return _reply({"error": str(error)}, 409 if isinstance(error, ConflictError) else 422)
        except OSError as error:
            return _reply({"error": f"the file could not be written: {error.strerror or error}"}, 507)

    async def endpoint(request: Request) -> Response:
        return await run_in_threadpool(respond, dict(request.query_params), await request.body())

    return endpoint


def _page_files() -> dict[str, bytes]:
    """All that is ever served besides the corpus's documents: the page, and the report's document view."""
    view = files("scopegate.scorer.html.pages")
    found = [*(files("scopegate.editor") / "page").iterdir(), view / "view.css", view / "view.js"]
    return {file.name: file.read_bytes() for file in found if file.name.rpartition(".")[2] in _MEDIA_TYPES}


def _application(space: Workspace, token: str) -> Starlette:
    page = _page_files()

    async def page_file(request: Request) -> Response:
        if (name := request.path_params.get("name", "editor.html")) not in page:
            return _reply({"error": "there is no such page"}, 404)
        return Response(page[name], headers=_HEADERS, media_type=_MEDIA_TYPES[name.rpartition(".")[2]])

    def edit(query: _Query, body: bytes) -> Any:
        return space.act(query.document, Action.model_validate_json(body), query.drawing, query.comparison)

    def show_type(_: _Query, body: bytes) -> Any:
        choice = _TypeChoice.model_validate_json(body)
        space.show_type(choice.type, choice.shown)
        return {}

    routes = [
        Route("/api/status", _endpoint(lambda query, _: space.status(query.document, query.since))),
        Route("/api/view", _endpoint(lambda query, _: space.view(query.document, query.drawing))),
        Route("/api/explanation", _endpoint(lambda query, _: space.explanation(query.document, query.pair))),
        Route("/api/edit", _endpoint(edit), methods=["POST"]),
        Route("/api/types", _endpoint(show_type), methods=["POST"]),
        Route("/api/suggestions", _endpoint(lambda query, _: space.take_suggestions(query.document)), methods=["POST"]),
        Route("/api/model", _endpoint(lambda *_: space.save_model()), methods=["POST"]),
        Route("/", page_file),
        Route("/{name}", page_file),
    ]
    return Starlette(routes=[Mount(f"/{token}", routes=routes)])


class EditorServer:
    """Listens from the start, so `address` may be opened before `run` is called. Port 0 is any free one."""

    def __init__(self, workspace: Workspace, port: int = 0) -> None:
        try:
            self._socket = socket.create_server((LOOPBACK, port))
        except OSError as error:
            raise ConfigError(f"cannot listen on port {port}: {os.strerror(error.errno or 0)}") from error
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        port, token = self._socket.getsockname()[1], secrets.token_urlsafe(24)
        self.address = f"http://{LOOPBACK}:{port}/{token}/"
        self._worker = Worker(workspace)
        self._workspace = workspace
        application = _Guard(_application(workspace, token), port, token)
        config = uvicorn.Config(
            application, lifespan="off", ws="none", log_level="error", access_log=False, proxy_headers=False
        )
        self._server = uvicorn.Server(config)

    def run(self) -> None:
        """Until Ctrl+C or `stop`."""
        with self._socket, self._worker.running(), coaching(self._workspace):
            self._server.run([self._socket])

    def stop(self) -> None:
        self._server.should_exit = True
