# Whom a model may be asked through. `url_variable` is the one that the provider's own libraries
# read: whoever sets it has a key for that server, and not for the usual one.
- name: openai
  title: OpenAI
  protocol: openai
  url: https://api.openai.com/v1
  url_variable: OPENAI_BASE_URL
  model: gpt-5.5
  key_variable: OPENAI_API_KEY
  needs_key: true
- name: anthropic
  title: Anthropic
  protocol: anthropic
  url: https://api.anthropic.com
  url_variable: ANTHROPIC_BASE_URL
  model: claude-opus-5
  key_variable: ANTHROPIC_API_KEY
  needs_key: true
- name: openrouter
  title: OpenRouter
  protocol: openai
  url: https://openrouter.ai/api/v1
  model: openrouter/auto
  key_variable: OPENROUTER_API_KEY
  needs_key: true
- name: ollama
  title: Ollama
  protocol: openai
  url: http://localhost:11434/v1
  key_variable: OLLAMA_API_KEY
- name: lm-studio
  title: LM Studio
  protocol: openai
  url: http://localhost:1234/v1
  key_variable: LM_API_TOKEN
- name: custom
  title: Another server
  protocol: openai
  key_variable: TALUS_API_KEY
