"""The live table in the browser. No rule lives here: pages show views and send command lines.

To add a page for the GM, with a card on the home page:

    @gm_page("builder", HomeCard("construction", "web.builder.title", "web.builder.pitch"))
    def builder(visit: Visit) -> None:              # served at /gm/<token>/builder
        with visit.layout(visit.words("web.builder.title")):
            ui.button("Play", on_click=lambda: visit.start(encounter))

and import its module in `app.py`. `server/pages.py` checks the token, picks the language and
applies the theme; `table/static/theme.css` has the colours and the shared classes. Tailwind is off,
since it watches every change to the page: Quasar's utility classes work. Users' text goes through
`ui.label`, never `ui.html` or `ui.markdown`.
"""
