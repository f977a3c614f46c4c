import { answer, api, signedIn } from "../api/client";
import { TextField } from "../ui/Field";
import type { Fields } from "../ui/Fields";
import { Form } from "../ui/Form";
import { Icon } from "../ui/Icon";
import { useTitle } from "../ui/Page";
import "./access.css";

export function SignIn() {
  useTitle("Sign in");
  async function signIn(fields: Fields) {
    await answer(api.POST("/login", { body: { token: fields.text("token") } }));
    signedIn.value = true;
  }
  return (
    <main class="sign-in sections">
      <div class="stack">
        <h1 class="brand">
          <Icon name="star" />
          Lyra
        </h1>
        <p class="muted">Your logbook, your reads and your hands, kept on your own machine.</p>
      </div>
      <Form submit="Sign in" onSubmit={signIn}>
        <TextField verbatim name="token" label="Code or access token" />
      </Form>
      <small>
        Open the link that Lyra printed when it started. Or, on a device that is signed in, choose
        Settings, then “Sign in another device”, and type its code here.
      </small>
    </main>
  );
}
