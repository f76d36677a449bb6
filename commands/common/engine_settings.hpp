#pragma once

#include "protocol/client/engine_client.hpp"

// How a command line describes another engine.
namespace misere {

// "KEY=VALUE", where the value may hold anything but a line break; or a bare switch.
Status apply_engine_setting(client::EngineConfig& engine, std::string_view setting);
Status apply_engine_settings(client::EngineConfig& engine,
                             const std::vector<std::string>& settings);
// At the commas. One that no setting follows belongs to the value.
std::vector<std::string> split_engine_settings(std::string_view settings);
// As in cutechess-cli, a command that names no file may carry arguments, with quotes around spaces.
void split_engine_command(client::EngineConfig& engine);

}  // namespace misere
