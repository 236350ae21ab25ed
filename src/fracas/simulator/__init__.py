"""Many fights, under the full rules."""

from fracas.simulator.simulation import Simulation, simulate

__all__ = ["Simulation", "simulate"]
