from lyra_cli.main import app

if __name__ == "__main__":  # A worker process imports this module too.
    app(prog_name="lyra")
