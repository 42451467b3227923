"""What each seat may know. Nothing reaches a socket except through here."""
