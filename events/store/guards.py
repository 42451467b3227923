"""The triggers that keep the log append-only, as the newest migration leaves them."""

_REFUSAL = "the log is append-only"
_ABORT = f"BEGIN SELECT RAISE(ABORT, '{_REFUSAL}'); END"
GUARDS = {
    "sqlite": (
        *(f"CREATE TRIGGER entries_refuse_{verb} BEFORE {verb} ON entries {_ABORT}" for verb in ("update", "delete")),
        # INSERT OR REPLACE deletes without firing a trigger on DELETE.
        *(
            f"CREATE TRIGGER entries_refuse_{name} BEFORE INSERT ON entries WHEN EXISTS "
            f"(SELECT 1 FROM entries WHERE table_id = NEW.table_id AND {key} = NEW.{key}) {_ABORT}"
            for name, key in (("replace", "number"), ("replace_by_request", "request"))
        ),
    ),
    "postgresql": (
        "CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql "
        f"AS $$ BEGIN RAISE EXCEPTION '{_REFUSAL}'; END $$",
        "CREATE TRIGGER entries_refuse_change BEFORE UPDATE OR DELETE OR TRUNCATE ON entries "
        "FOR EACH STATEMENT EXECUTE FUNCTION refuse_change()",
    ),
}
