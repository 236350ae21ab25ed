"""Command lines as text: reading one into an order, and writing an order as one."""
