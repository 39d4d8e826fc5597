# Whom to ask for constructions. Keys are never kept here.
provider: ollama
ollama:
  address: "http://models.example/v1"
  model: tiny
