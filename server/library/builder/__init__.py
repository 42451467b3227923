"""The guided form: from a seat's answers and the table's library to questions, figures and a command."""
