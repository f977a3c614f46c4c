"""The floor: bare FastAPI, and one durable SQLite insert. Takes a database file and a port."""

import sqlite3
import sys

import uvicorn
from fastapi import FastAPI

app = FastAPI()
database = sqlite3.connect(sys.argv[1], isolation_level=None)
database.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; CREATE TABLE t (amount)")


@app.post("/session/stack")
async def log_stack(body: dict[str, int]) -> dict[str, bool]:
    database.execute("INSERT INTO t VALUES (?)", (body["amount"],))
    return {"ok": True}


uvicorn.run(app, host="127.0.0.1", port=int(sys.argv[2]), log_level="error")
