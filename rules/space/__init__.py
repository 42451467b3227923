"""Squares, walls, areas and senses."""
