"""Reading a table's past as one seat may know it."""
