from lyra_cli.main import app

app(prog_name="lyra")
