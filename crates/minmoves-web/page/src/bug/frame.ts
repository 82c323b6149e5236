/**
 * A worker that can reach neither the page nor any site.
 *
 * It is made by a sandboxed frame, so its origin is a stranger to the page's and has no storage.
 * It inherits the frame's content security policy, which allows no request.
 */

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:";

const FRAME = `<!doctype html>
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<script>
  let worker;
  onmessage = ({ data, ports }) => {
    worker = new Worker(URL.createObjectURL(new Blob([data], { type: "text/javascript" })));
    worker.postMessage(null, ports);
  };
</script>`;

export class SandboxedWorker {
  readonly port: MessagePort;
  private readonly frame = Object.assign(document.createElement("iframe"), {
    hidden: true,
    srcdoc: FRAME,
  });

  /** The `script` gets the other end of the port with its first message. */
  constructor(script: string) {
    const { port1, port2 } = new MessageChannel();
    this.port = port1;
    this.frame.sandbox.add("allow-scripts");
    this.frame.onload = () => this.frame.contentWindow?.postMessage(script, "*", [port2]);
    document.body.append(this.frame);
  }

  /** A worker ends with its frame, even in an endless loop. */
  end(): void {
    this.port.close();
    this.frame.remove();
  }
}
