import { messageSW, Workbox } from "workbox-window";
import { url } from "#site.ts";
import { byId } from "./dom.ts";

const NOTICE_MS = 6000;

function offerUpdates(workbox: Workbox): void {
  const prompt = byId("update");
  workbox.addEventListener("waiting", () => {
    // With no controlling worker, this page came from the network and is already the new version.
    if (navigator.serviceWorker.controller) prompt.hidden = false;
  });
  byId("update-later").onclick = () => void (prompt.hidden = true);
  // Only the tab in which the reader asks is reloaded.
  byId("update-now").onclick = async () => {
    const { waiting } = await navigator.serviceWorker.ready;
    if (!waiting) return location.reload();
    workbox.addEventListener("controlling", () => location.reload());
    workbox.messageSkipWaiting();
  };
}

function showStatus(text: string): void {
  for (const status of document.querySelectorAll("[data-offline-status]"))
    status.textContent = text;
}

function announceReady(): void {
  const notice = byId("offline-ready");
  notice.hidden = false;
  setTimeout(() => (notice.hidden = true), NOTICE_MS);
}

async function registerWorker(): Promise<void> {
  const workbox = new Workbox(url("sw.js"));
  offerUpdates(workbox);
  const isFirstCopy = !navigator.serviceWorker.controller;
  if (isFirstCopy) showStatus("The site is being copied to this device.");
  await workbox.register();
  const { active } = await navigator.serviceWorker.ready;
  const copy: "whole" | "restored" | "incomplete" = await messageSW(active!, { type: "LOADED" });
  if (copy === "incomplete")
    return showStatus("The copy on this device is incomplete. Reload when you are online.");
  showStatus("The whole site is on this device, ready to use offline.");
  if (isFirstCopy || copy === "restored") announceReady();
}

// Where workers are blocked, or on plain HTTP, the site simply needs the network.
if (import.meta.env.PROD)
  registerWorker().catch(() => showStatus("This browser keeps no offline copy of this address."));
