"""The live table in the browser: its screens, and the JSON routes behind them."""
