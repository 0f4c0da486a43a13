"""What each host's tools do. A tool that is not named here may change anything."""

import re
from functools import lru_cache
from typing import Literal

Kind = Literal["shell", "python", "write", "edit", "patch", "delete", "read", "poll", "stop", "ask", "other"]

_NAMES: dict[Kind, str] = {
    "shell": """bash shell sh powershell terminal exec run exec_command shell_command local_shell
        container_exec execute_bash execute_command run_command run_commands run_shell_command run_in_terminal
        run_terminal_cmd run_terminal_command bash_command monitor create_and_run_task""",
    "python": "python run_ipython execute_ipython_cell execute_code",
    "write": "write write_file write_to_file create create_file",
    "edit": """edit multi_edit notebook_edit edit_file edit_notebook_file editor file_editor text_editor
        replace str_replace str_replace_editor str_replace_based_edit_tool replace_string_in_file
        multi_replace_string_in_file insert_edit_into_file replace_in_file search_replace
        search_and_replace apply_diff insert insert_content""",
    "patch": "apply_patch patch",
    "delete": "delete delete_file remove_file",
    "poll": """write_stdin bash_output task_output get_terminal_output await_terminal send_to_terminal
        read_bash write_bash read_powershell write_powershell""",
    "stop": "kill_shell kill_bash task_stop kill_terminal stop_bash stop_powershell",
    "ask": """ask_user ask_user_question ask_question ask_questions ask_followup_question request_user_input
        vscode_ask_questions question""",
    "read": """read read_file read_files read_many_files notebook_read view view_image open goto scroll_up
        scroll_down ls list_dir list_directory list_files list_code_definition_names glob grep grep_search
        search search_dir search_file search_files search_file_content search_codebase codebase_search
        semantic_search file_search find_file finder read_lints get_errors get_changed_files lsp
        web_search google_web_search web_fetch fetch_webpage fetch_web_content read_web_page
        tool_search list_mcp_resources list_mcp_resource_templates read_mcp_resource
        think todo todo_read todo_write write_todos update_plan update_todo_list manage_todo_list task_tracker
        task_create task_update task_list task_get enter_plan_mode exit_plan_mode plan_mode_respond
        switch_mode skill activate_skill slash_command task agent new_task run_subagent
        spawn_agent wait_agent close_agent resume_agent send_input send_message wait
        list_bash list_powershell read_agent write_agent list_agents report_intent task_complete
        read_text_file finish submit attempt_completion mark_task_complete""",
}
_KINDS = {name.replace("_", ""): kind for kind, names in _NAMES.items() for name in names.split()}
_FILE_SERVERS = {"filesystem", "fs", "commander", "developer"}


@lru_cache(maxsize=1024)
def kind_of(tool: str) -> Kind:
    """Case, underscores and dashes do not count: `WebFetch` is `web_fetch`."""
    server, name = name_parts(tool)
    kind = _KINDS.get("".join(name), "other")
    # Another server's `delete_file` may mean a file in a repository or a bucket.
    is_local_file = kind in ("write", "edit", "delete", "read") and not _FILE_SERVERS.isdisjoint(server)
    return kind if "__" not in tool or is_local_file else "other"


def name_parts(tool: str) -> tuple[list[str], list[str]]:
    """The words in the name of an MCP tool's server, and those in its own name."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", "_", tool.removeprefix("functions.").removeprefix("mcp__"))
    server, _, name = spaced.lower().replace("power_shell", "powershell").rpartition("__")
    return re.findall(r"[^\W_]+", server), re.findall(r"[^\W_]+", name)
