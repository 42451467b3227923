"""The battle map: drawing it, moving on it, aiming over it and hiding in it."""
