"""What a user would run instead of edgeguard. Each is a script that needs nothing but its own libraries."""
