"""`war serve`: the site, accounts and a shared leaderboard. Start reading at app.py."""
