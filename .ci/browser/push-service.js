// A push service on loopback. It holds each request to RFC 8030 and 8292, and decrypts it as a browser would.
import assert from "node:assert/strict";
import { createECDH, createPublicKey, randomBytes, verify } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import ece from "http_ece";

const bytes = (text) => Buffer.from(text, "base64url");

function checkSignature(authorization, serverKey, origin) {
  const [, header, claims, signature, shownKey] = authorization.match(
    /^vapid t=([\w-]+)\.([\w-]+)\.([\w-]+), ?k=([\w-]+)$/,
  );
  assert.equal(shownKey, serverKey);
  const [x, y] = [1, 33].map((start) => bytes(serverKey).toString("base64url", start, start + 32));
  const key = createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } });
  assert.equal(JSON.parse(bytes(header)).alg, "ES256");
  assert.ok(verify("sha256", Buffer.from(`${header}.${claims}`), { key, dsaEncoding: "ieee-p1363" }, bytes(signature)));
  const { aud, exp, sub } = JSON.parse(bytes(claims));
  assert.equal(aud, origin);
  const hoursLeft = (exp - Date.now() / 1000) / 3600;
  assert.ok(hoursLeft > 0 && hoursLeft <= 24, `exp is ${hoursLeft} hours away`);
  assert.match(sub, /^(https:\/\/|mailto:)\S+$/);
}

export async function pushService(t) {
  const subscriptions = new Map();
  const pushes = [];
  const faults = [];

  function receive({ url, headers }, body) {
    const { serverKey, privateKey, authSecret } = subscriptions.get(url);
    checkSignature(headers.authorization, serverKey, origin);
    assert.equal(headers["content-encoding"], "aes128gcm");
    assert.match(headers.ttl, /^\d+$/);
    assert.match(headers.urgency, /^(very-low|low|normal|high)$/);
    assert.match(headers.topic, /^[\w-]{1,32}$/);
    assert.ok(body.length <= 4096);
    return {
      topic: headers.topic,
      text: ece.decrypt(body, { version: "aes128gcm", privateKey, authSecret }).toString(),
    };
  }
  const http = createServer(async (request, response) => {
    try {
      pushes.push(receive(request, await buffer(request)));
      response.writeHead(201, { Connection: "close" }).end();
    } catch (error) {
      faults.push(error.stack);
      response.writeHead(400, { Connection: "close" }).end();
    }
  });
  await once(http.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${http.address().port}`;
  t.after(() => {
    http.close();
    assert.deepEqual(faults, []);
  });

  /** Returns what `PushSubscription.toJSON()` would, for pushes signed with this key alone. */
  function subscribe(serverKey) {
    const [path, privateKey, authSecret] = [`/${subscriptions.size}`, createECDH("prime256v1"), randomBytes(16)];
    subscriptions.set(path, { serverKey, privateKey, authSecret });
    const keys = { p256dh: privateKey.generateKeys("base64url"), auth: authSecret.toString("base64url") };
    return { endpoint: origin + path, expirationTime: null, keys };
  }
  return { pushes, subscribe };
}
