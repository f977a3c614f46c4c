/** The API's reference page. Swagger UI comes built, so it is copied as it is and not bundled. */

import "swagger-ui-dist/swagger-ui.css";
import swagger from "swagger-ui-dist/swagger-ui-bundle.js?url";

declare const SwaggerUIBundle: (options: { url: string; dom_id: string }) => void;

const script = document.createElement("script");
script.src = swagger;
script.onload = () => SwaggerUIBundle({ url: "/openapi.json", dom_id: "main" });
document.head.append(script);
