#!/usr/bin/env -S gjs -m
// A bare WebKit window for WebKitWebDriver to drive. WebKit's own MiniBrowser will not do: when it is driven it keeps
// nothing on disk, so there would be no restart to test.
import Gtk from "gi://Gtk?version=3.0";
import WebKit from "gi://WebKit2?version=4.1";
import { programArgs } from "system";

const [profile, proxy, reportFaults] = programArgs;

Gtk.init(null);
Gtk.Settings.get_default().gtk_enable_animations = false;

const storage = new WebKit.WebsiteDataManager({ base_data_directory: profile, base_cache_directory: profile });
storage.set_network_proxy_settings(WebKit.NetworkProxyMode.CUSTOM, WebKit.NetworkProxySettings.new(proxy, null));
const context = WebKit.WebContext.new_with_website_data_manager(storage);

// A page's faults are printed, one to a line.
const scripts = new WebKit.UserContentManager();
const source = `(${reportFaults})((text) => webkit.messageHandlers.fault.postMessage(text))`;
const [frames, time] = [WebKit.UserContentInjectedFrames.TOP_FRAME, WebKit.UserScriptInjectionTime.START];
scripts.add_script(WebKit.UserScript.new(source, frames, time, null, null));
scripts.connect("script-message-received", (_scripts, message) => print(message.get_js_value().to_json(0)));
scripts.register_script_message_handler("fault");

const view = new WebKit.WebView({
  web_context: context,
  user_content_manager: scripts,
  is_controlled_by_automation: true,
  settings: new WebKit.Settings({ hardware_acceleration_policy: WebKit.HardwareAccelerationPolicy.NEVER }),
});
const frame = new Gtk.Window({ child: view, decorated: false });
view.connect("close", () => Gtk.main_quit());

context.connect("automation-started", (_context, session) => {
  const about = new WebKit.ApplicationInfo();
  about.set_name("window");
  session.set_application_info(about);
  session.connect("create-web-view", () => view);
});
context.set_automation_allowed(true);
frame.show_all();
Gtk.main();
