"""Causes that show in what a program prints for many inputs. These need no source."""
