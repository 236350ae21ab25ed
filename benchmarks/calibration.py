"""How well `calibrate` finds a known value, from five simulated fights at a time.

python benchmarks/calibration.py [TRIALS]
"""

import sys

import fracas

ENCOUNTERS = ("aubaine/lock-house", "cardenveil/foundry", "nx/abbey", "plaies/ossuary")


def main(trials: int) -> None:
    for name in ENCOUNTERS:
        found = {}
        for true in (0.1, 0.6):
            played = fracas.simulate(fracas.example(name), fights=1, seed=1, mistakes=true)
            found[true] = [
                fracas.calibrate(*(fracas.replay(played, 5 * trial + n + 1) for n in range(5)))
                for trial in range(trials)
            ]
            held = sum(each.interval[0] <= true <= each.interval[1] for each in found[true])
            mean = sum(each.mistakes for each in found[true]) / trials
            choices = sum(each.choices for each in found[true]) / trials
            print(f"{name} at {true}: held {held}/{trials}, mean {mean:.2f}, {choices:.0f} choices")
        apart = sum(a.interval[1] < b.interval[0] for a, b in zip(*found.values(), strict=True))
        print(f"{name}: the two intervals are apart in {apart}/{trials}", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 20)
