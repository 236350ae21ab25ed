"""The two pages that need no token: the landing page, and the OpenAPI description as a page."""

from fastapi import Request
from nicegui import app, ui

from fracas.core.codec import Json
from fracas.web.server.pages import begin_visit, html_element

_AROUND_NAME = "`"


@ui.page("/")
def landing_page(request: Request) -> None:
    visit = begin_visit(request, "/")
    with visit.layout("Fracas"):
        html_element("p", visit.words("web.error.token"))
        ui.link(visit.words("web.api.title"), "/api/docs")


@ui.page("/api/docs")
def api_page(request: Request) -> None:
    visit, document = begin_visit(request, "/"), app.state.openapi()
    with visit.layout(visit.words("web.api.title")):
        html_element("p", visit.words("web.api.tokens"))
        ui.link("openapi.json", "/api/openapi.json")
        for path, methods in document["paths"].items():
            for method, route in methods.items():
                with _section(f"{method.upper()} {path}", route["description"]):
                    _route(route)
        html_element("h2", visit.words("web.api.schemas"))
        html_element("p", visit.words("web.api.optional"))
        for name, schema in sorted(document["components"]["schemas"].items()):
            with _section(name, schema.get("description", "")).props(f"id={name}"):
                for key, field in schema["properties"].items():
                    mark = "" if key in schema.get("required", ()) else "?"
                    _line(key + mark, field, field.get("description", ""))


def _section(title: str, description: str) -> ui.element:
    with ui.element("section").classes("panel route").props("lang=en") as section:
        html_element("code", title)
        if description:
            html_element("p", description)
    return section


def _route(route: Json) -> None:
    for parameter in route.get("parameters", ()):
        _line(f"?{parameter['name']}", parameter["schema"])
    bodies = {"body": route["requestBody"]} if "requestBody" in route else {}
    for label, message in (bodies | route["responses"]).items():
        for media, content in message.get("content", {}).items():
            note = "" if label == "200" else message.get("description", "")
            _line(label, content.get("schema", {"type": media}), note)


def _line(label: str, schema: Json, note: str = "") -> None:
    """Such as `zones: ZoneView[]`, where each schema's name is a link to it."""
    with ui.element("small"):
        for place, part in enumerate(f"{label}: {_notation(schema)}".split(_AROUND_NAME)):
            if place % 2:
                html_element("a", part).props(f"href=#{part}")
            elif part:
                html_element("span", part)
        if note:
            html_element("span", f" — {note}")


def _notation(schema: Json) -> str:
    """A type much as TypeScript writes it."""
    if "$ref" in schema:
        return f"{_AROUND_NAME}{schema['$ref'].rpartition('/')[2]}{_AROUND_NAME}"
    if "anyOf" in schema:
        return " | ".join(map(_notation, schema["anyOf"]))
    if "prefixItems" in schema:
        return f"[{', '.join(map(_notation, schema['prefixItems']))}]"
    if "items" in schema:
        item = _notation(schema["items"])
        return f"({item})[]" if "anyOf" in schema["items"] else f"{item}[]"
    if isinstance(values := schema.get("additionalProperties"), dict):
        return f"{{string: {_notation(values)}}}"
    return str(schema.get("type", "any"))
