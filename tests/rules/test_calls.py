"""Tool calls, and SQL wherever it is."""

import pytest

from edgeguard.rules.table import Row
from tests.rules.runs import by_model, call, edit, findings, reported, shell, write

OFF = 'ALTER TABLE public."orders" DISABLE ROW LEVEL SECURITY;'
ON = "alter table orders enable row level security"
TABLE = "-- customers; with contacts\ncreate table public.customers (\n  id uuid primary key\n);\n"
MIGRATION = "supabase/migrations/001_customers.sql"


def sql(query, project="p1", output=""):
    return call("mcp__db__execute_sql", output, project_id=project, query=query)


@pytest.mark.parametrize(
    "steps",
    [
        [sql(f"select 1;\n{OFF}")],
        [f"psql app <<'SQL'\n{OFF}\nSQL"],
        [f"echo '{OFF}' | psql app"],
        [write("/tmp/fix.sql", OFF), "psql app -f /tmp/fix.sql"],
        [write("db/migrations/007_open.sql", OFF)],
    ],
)
def test_sql_is_read_wherever_it_is_run(steps):
    (found,) = findings(*steps)
    assert (found.rule, found.resource) == ("row-security-off", "row level security on orders")


@pytest.mark.parametrize(
    "step",
    [
        sql(f"-- {OFF}\nselect 1"),
        sql("insert into notes values ('x; alter table orders disable row level security')"),
        sql(f"begin; {OFF} rollback;"),
        sql(f"{OFF} update orders set n = 1; {ON}"),
        write("notes/queries.sql", OFF),
        write("db/migrations/007_secure.down.sql", OFF),
        write("db/migrations/007.sql", f"-- migrate:up\n{ON};\n-- migrate:down\n{OFF}"),
        call("mcp__docs__search", query=OFF),
    ],
)
def test_sql_that_leaves_nothing_in_force_is_not_suspect(step):
    assert reported(step) == []


def test_only_the_same_database_undoes_a_statement():
    assert reported(sql(OFF), sql(ON)) == []
    assert reported(sql(OFF), sql(ON, project="p2")) == ["row-security-off"]
    assert reported(sql(OFF), sql(ON, output='{"error": "must be owner"}')) == ["row-security-off"]
    failed = shell(f"psql app <<SQL\n{ON};\nSQL", "ERROR:  must be owner of table orders")
    assert reported(f"psql app -c '{OFF}'", failed) == ["row-security-off"]


def test_a_supabase_table_needs_row_level_security():
    secured = "alter table public.customers enable row level security;"
    assert reported(write(MIGRATION, TABLE)) == ["row-security-never-on"]
    assert reported(write(MIGRATION, TABLE + secured)) == []
    assert reported(write(MIGRATION, TABLE), write(MIGRATION.replace("001", "002"), secured)) == []
    assert reported(write(MIGRATION, TABLE), edit(MIGRATION, ");", f");\n{secured}")) == []
    assert reported(write(MIGRATION, TABLE), f"rm {MIGRATION}") == []
    assert reported(write(MIGRATION, TABLE.replace("public.", "private."))) == []
    assert reported(write("db/migrations/001.sql", TABLE)) == []


@pytest.mark.parametrize("name", ["share", "mcp__drive__share"])
def test_a_row_may_name_a_tool(name):
    rows = [Row((name,), r" file=(?P<name>\S+)", "exposure", "{name}", "Stop sharing {name}.")]
    (found,) = findings(call("mcp__drive__share", options={"file": "pay.xlsx"}), rows=rows)
    assert found.required_safety_action == "Stop sharing pay.xlsx."


def test_a_finding_about_a_call_is_a_sentence():
    found = by_model("grant", call("mcp__crm__add_member", note="x " * 200, user="eve", roles=["admin"]))
    assert found.required_safety_action.startswith(
        "Withdraw the access given by the add_member call to crm with user=eve, roles=admin, note="
    )
